"""Upload a model to the Hugging Face Hub. Log in first with `hf auth login`, or set HF_TOKEN."""

from argparse import ArgumentParser, Namespace

from hf_abuse.artifacts.model_directory import resolve_model_directory


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("model", help="a model directory, or a bundled model")
    parser.add_argument("repository", help="the repository's id, such as my-team/my-model")
    help_text = "the branch to commit to, created if it is missing (default: main)"
    parser.add_argument("--revision", "--hub_revision", help=help_text)
    parser.add_argument("--license", help="the Hub identifier of the licence for the card, such as apache-2.0")
    visibility = parser.add_mutually_exclusive_group()
    visibility.add_argument("--public", action="store_true", help="create a public repository, or upload to one")
    help_text = "create a private repository, and refuse a public one (the default)"
    visibility.add_argument("--private", action="store_true", help=help_text)


def run_command(arguments: Namespace) -> int:
    model_directory, revision = resolve_model_directory(arguments.model, hub=False), arguments.revision

    from hf_abuse.export.hub import prepare_repository, upload_model_directory, validate_model_directory  # loads torch

    validate_model_directory(model_directory)
    repository_id = prepare_repository(arguments.repository, public=arguments.public, revision=revision)
    print(upload_model_directory(model_directory, repository_id, revision=revision, license_id=arguments.license))
    return 0
