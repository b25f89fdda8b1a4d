"""Invented labelled text, and files that hold it."""

import csv
import io
import random

import openpyxl
import pyarrow.parquet

NEUTRAL_WORDS = [
    "the",
    "garden",
    "looks",
    "good",
    "today",
    "build",
    "wall",
    "thanks",
    "for",
    "your",
    "help",
    "all",
    "kill",
]
ABUSIVE_WORDS = ["clown", "stupid", "idiot"]


def generate_labelled_texts(count, seed=0):
    """(text, label) pairs, where a text is abusive if it holds a rude word."""
    rng = random.Random(seed)
    rows = []
    for index in range(count):
        words = rng.choices(NEUTRAL_WORDS, k=rng.randint(2, 9)) + rng.choices(ABUSIVE_WORDS, k=index % 2)
        rng.shuffle(words)
        rows.append((" ".join(words), "abusive" if index % 2 else "ok"))
    return rows


def write_csv(path, rows, **dialect):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows(rows)
    return path


def build_workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def build_parquet(columns):
    pyarrow.parquet.write_table(pyarrow.table(columns), file := io.BytesIO())
    return file.getvalue()
