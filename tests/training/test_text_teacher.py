"""The real encoder. These tests download nothing, and run where the `text` extra has been used before."""

from pathlib import Path

import pytest

from j2cs.errors import UserError
from j2cs_training.text.teacher import MODEL, MiniLM, is_installed

pytestmark = pytest.mark.skipif(not is_installed(), reason="needs the text extra")


def test_texts_of_any_length_keep_their_order_and_their_meaning():
    from huggingface_hub import try_to_load_from_cache

    weights = try_to_load_from_cache(MODEL, "onnx/model_quantized.onnx")
    if not isinstance(weights, str):
        pytest.skip(f"needs a downloaded {MODEL}")
    texts = ["erase a file", "play a tune on the piano " * 200, "delete the document from the disk", "make music"]
    vectors = MiniLM(str(Path(weights).parents[1]), threads=1).encode(texts)
    assert (vectors[:2] @ vectors[2:].T).argmax(axis=1).tolist() == [0, 1]


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(UserError, match=r"Cannot get onnx/model_quantized\.onnx"):
        MiniLM(str(tmp_path))
