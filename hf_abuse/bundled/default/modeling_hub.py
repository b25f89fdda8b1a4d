"""Safe defaults for `push_to_hub` and `save_pretrained`."""

import logging
import posixpath
import tempfile
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from huggingface_hub import CommitInfo, HfApi, ModelCard
from transformers import PreTrainedModel, PreTrainedTokenizerBase, PreTrainedTokenizerFast
from transformers.utils import has_file

from .hub_repository import PublicRepositoryError, create_repository, replace_model_files

logger = logging.getLogger(__name__)

HUB_OPTION_NAMES = ("revision", "token", "cache_dir", "local_files_only")
_PUSH_OPTION_NAMES = ("private", "token", "revision", "create_pr", "commit_message", "commit_description", "tags")
_TOKENIZER = "tokenizer.json"


class _Source(NamedTuple):
    """Where the model was loaded from. It holds no access token, since a model can be pickled."""

    name_or_path: str
    is_hub_id: bool
    subfolder: str
    hub_options: dict[str, Any]
    vocab_size: int


class PublishableModel(PreTrainedModel):
    """Uploads a complete model, privately by default, in place of the model that the repository holds."""

    auto_model_reference: str | None = None  # the `auto_map` entry for `AutoModel`
    _source: _Source | None = None

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Any:
        result = super().from_pretrained(pretrained_model_name_or_path, *args, **kwargs)
        model = result[0] if isinstance(result, tuple) else result
        if pretrained_model_name_or_path is not None:
            model._record_source(str(pretrained_model_name_or_path), kwargs)
        return result

    def save_pretrained(
        self,
        save_directory: str | PathLike[str],
        is_main_process: bool = True,
        state_dict: dict[str, Any] | None = None,
        push_to_hub: bool = False,
        *,
        repo_id: str | None = None,
        tokenizer: PreTrainedTokenizerBase | None = None,
        **options: Any,
    ) -> None:
        """As in `transformers`, but `push_to_hub=True` uploads as the method `push_to_hub` does.

        :param tokenizer: A tokenizer to save and upload too. Default: upload the one in `save_directory`, if any.
        """
        push_options = {name: options.pop(name) for name in _PUSH_OPTION_NAMES if name in options}
        if self.auto_model_reference:
            self.config.auto_map = getattr(self.config, "auto_map", {}) | {"AutoModel": self.auto_model_reference}
        super().save_pretrained(save_directory, is_main_process, state_dict and dict(state_dict), **options)
        if not is_main_process:
            return
        if tokenizer is not None:
            tokenizer.save_pretrained(save_directory)
        if push_to_hub:
            if Path(save_directory, _TOKENIZER).is_file():
                tokenizer = PreTrainedTokenizerFast.from_pretrained(save_directory)
            name = repo_id or Path(save_directory).resolve().name
            self.push_to_hub(name, tokenizer=tokenizer, state_dict=state_dict, **push_options, **options)

    def push_to_hub(
        self,
        repo_id: str,
        *,
        tokenizer: PreTrainedTokenizerBase | None = None,
        private: bool | None = None,
        token: bool | str | None = None,
        revision: str | None = None,
        create_pr: bool = False,
        commit_message: str | None = None,
        commit_description: str | None = None,
        tags: list[str] | None = None,
        **save_options: Any,
    ) -> CommitInfo:
        """Upload the weights, the code and the tokenizer, and delete the files of any previous model, in one commit.

        :param tokenizer: Default: the tokenizer at the location that the model was loaded from. A repository that holds
            a tokenizer and no model keeps that tokenizer.
        :param private: A new repository is private, and an existing public one is refused, unless this is `False`.
        """
        api = HfApi(token=token)
        try:
            repo_id = create_repository(api, repo_id, public=private is False, revision=revision, create_pr=create_pr)
        except PublicRepositoryError as error:
            raise PublicRepositoryError(f"{error} Pass private=False to upload to it.") from None
        file_names = api.list_repo_files(repo_id, revision=revision)
        keep_tokenizer = tokenizer is None and _TOKENIZER in file_names and "config.json" not in file_names
        if tokenizer is None and not keep_tokenizer and (tokenizer := self._load_source_tokenizer(token)) is None:
            message = "The model's tokenizer is unknown, or its vocabulary was resized. Pass tokenizer= to upload it."
            if _TOKENIZER in file_names:
                raise ValueError(f"{message} Nothing was uploaded, since the one in {repo_id} may not match.")
            logger.warning(message)
        with tempfile.TemporaryDirectory() as directory:
            self.save_pretrained(directory, tokenizer=tokenizer, **save_options)
            self._build_card(api, repo_id, revision, file_names, tags).save(Path(directory, "README.md"))
            return replace_model_files(
                api,
                Path(directory),
                repo_id,
                revision=revision,
                keep_tokenizer=keep_tokenizer,
                create_pr=create_pr,
                commit_message=commit_message or "Upload the model",
                commit_description=commit_description,
            )

    def _build_card(
        self, api: HfApi, repo_id: str, revision: str | None, file_names: list[str], tags: list[str] | None
    ) -> ModelCard:
        """Update the repository's card, or replace it if it was generated from the previous model's run record."""
        if "README.md" in file_names and "run.json" not in file_names:
            card = ModelCard.load(api.hf_hub_download(repo_id, "README.md", revision=revision))
        else:
            text = "Load it with `trust_remote_code=True`. The terms of its base model and its training data apply."
            card = ModelCard(f"---\nlicense: other\n---\n\n# {type(self).__name__}\n\n{text}\n")
        card.data.library_name, card.data.pipeline_tag = "transformers", "text-classification"
        card.data.language = list(self.config.languages or ()) or card.data.language
        card.data.tags = list(dict.fromkeys([*(card.data.tags or ()), *(self.model_tags or ()), *(tags or ())])) or None
        source = self._source
        if source and source.is_hub_id and source.name_or_path != repo_id:
            card.data.base_model = source.name_or_path
        return card

    def _get_vocab_size(self) -> int:
        config: Any = getattr(self.config, "encoder_config", self.config)
        return config.vocab_size

    def _record_source(self, name_or_path: str, options: dict[str, Any]) -> None:
        hub_options = {name: options[name] for name in HUB_OPTION_NAMES if name in options and name != "token"}
        is_hub_id, subfolder = not Path(name_or_path).exists(), options.get("subfolder") or ""
        location = name_or_path if is_hub_id else Path(name_or_path).resolve()
        self._source = _Source(str(location), is_hub_id, subfolder, hub_options, self._get_vocab_size())

    def _load_source_tokenizer(self, token: bool | str | None) -> PreTrainedTokenizerFast | None:
        if (source := self._source) is None or source.vocab_size != self._get_vocab_size():
            return None
        if not (source.is_hub_id or Path(source.name_or_path).is_dir()):
            return None
        options = source.hub_options | {"token": token}
        if not has_file(source.name_or_path, posixpath.join(source.subfolder, _TOKENIZER), **options):
            return None
        return PreTrainedTokenizerFast.from_pretrained(source.name_or_path, subfolder=source.subfolder, **options)
