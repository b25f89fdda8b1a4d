"""Resumable scoring of many files into Parquet parts, locally or on a Dask cluster."""
