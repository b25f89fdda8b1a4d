import numpy as np
import pytest
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from hf_abuse import CnnGruAttConfig, CnnGruAttForSequenceClassification
from hf_abuse.models.configuration_baselines import ExamConfig, NaiveBayesConfig
from hf_abuse.models.modeling_baselines import ExamForSequenceClassification, NaiveBayesForSequenceClassification
from hf_abuse.training.naive_bayes import fit_naive_bayes


@pytest.mark.parametrize(("summed", "features"), [(False, 444), (True, 222)])
def test_cnn_gru_has_the_sizes_of_table_2(summed, features):
    model = CnnGruAttForSequenceClassification(CnnGruAttConfig(vocab_size=9, sum_directions=summed))
    assert model.embeddings.embedding_dim == 300
    assert [channel.convolution.filters.weight.shape for channel in model.channels] == [
        (256, 300),
        (256, 600),
        (256, 900),
    ]
    assert [channel.gru.hidden_size for channel in model.channels] == [75, 74, 73]
    assert model.dense.weight.shape == (128, features)


@torch.no_grad()
def test_cnn_gru_follows_the_equations():
    config = CnnGruAttConfig(vocab_size=9, embedding_size=5, filters=6, gru_units=[4, 3, 2], dense_size=7)
    model = CnnGruAttForSequenceClassification(config).eval()
    ids = torch.tensor([[2, 4, 5, 6, 7, 8, 3]])
    output = model(ids, output_token_weights=True)
    words, vectors = model.embeddings(ids[0, 1:-1]), []
    for n, channel in enumerate(model.channels, 1):
        ngrams = torch.stack([channel.convolution.filters(words[i : i + n].flatten()).relu() for i in range(6 - n)])
        h = channel.gru(ngrams)[0]  # Eq. 1
        u = torch.tanh(channel.attention[0](h))  # Eq. 2
        alpha = torch.exp(u @ channel.attention[2].weight[0])
        torch.testing.assert_close(output.token_weights[0, n - 1, 1 : 7 - n], alpha / alpha.sum())
        vectors.append(alpha / alpha.sum() @ h)  # Eqs. 3 and 4
    torch.testing.assert_close(output.logits[0], model.classifier(model.dense(torch.cat(vectors)).relu()))


@torch.no_grad()
def test_naive_bayes_matches_scikit_learn():
    rng = np.random.default_rng(0)
    texts, labels = [rng.integers(4, 15, rng.integers(1, 9)).tolist() for _ in range(60)], rng.integers(0, 3, 60)
    model = NaiveBayesForSequenceClassification(NaiveBayesConfig(vocab_size=15, num_labels=3))
    fit_naive_bayes(
        model,
        [{"input_ids": [2, *text, 3], "labels": np.eye(3)[label]} for text, label in zip(texts, labels, strict=True)],
    )

    features = TfidfVectorizer(analyzer=list, lowercase=False, vocabulary=range(15)).fit_transform(texts)
    probabilities = [model(torch.tensor([[2, *text, 3]])).logits[0].softmax(0).numpy() for text in texts]
    np.testing.assert_allclose(probabilities, MultinomialNB().fit(features, labels).predict_proba(features), atol=1e-4)


def test_frozen_embeddings_get_no_gradient_after_loading(tmp_path):
    config = CnnGruAttConfig(vocab_size=9, embedding_size=5, filters=6, gru_units=[4, 3, 2], freeze_embeddings=True)
    CnnGruAttForSequenceClassification(config).save_pretrained(tmp_path)
    model = CnnGruAttForSequenceClassification.from_pretrained(tmp_path)
    model(torch.tensor([[2, 4, 5, 3]]), labels=torch.tensor([1])).loss.backward()
    assert [name for name, parameter in model.named_parameters() if parameter.grad is None] == ["embeddings.weight"]


def test_exam_resizes_both_tables_and_rejects_what_it_cannot_compute():
    model = ExamForSequenceClassification(ExamConfig(vocab_size=9, embedding_size=5))
    model.resize_token_embeddings(11, mean_resizing=False)
    assert model(torch.tensor([[2, 10, 3]])).logits.shape == (1, 2)
    with pytest.raises(ValueError, match="does not support inputs_embeds"):
        model(inputs_embeds=torch.zeros(1, 3, 5))
    with pytest.raises(ValueError, match="has no attention"):
        model(torch.tensor([[2, 10, 3]]), output_attentions=True)
