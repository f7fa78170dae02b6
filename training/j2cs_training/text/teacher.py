"""The pretrained sentence encoder, and a cache of what it has encoded. It needs the `text` extra."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Final, Protocol

import numpy as np

from j2cs.errors import UserError
from j2cs.mapping.quantisation import Floats, unit

MODEL: Final = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers/all-MiniLM-L6-v2, exported to ONNX

_WEIGHTS = "onnx/model_quantized.onnx"
_MOST_TOKENS = 48
_BATCH = 32
_SAVED_AT_ONCE = 2048


class Teacher(Protocol):
    @property
    def name(self) -> str:
        """Teachers of one name give the same vectors."""

    @property
    def vocabulary(self) -> list[str]:
        """Its word pieces, commonest first."""

    def encode(self, texts: Sequence[str]) -> Floats: ...


class MiniLM:
    def __init__(self, model: str = MODEL, threads: int = 0) -> None:
        """`model` is a name on the Hugging Face Hub, or a folder laid out like one. 0 threads means all."""
        import onnxruntime
        from tokenizers import Tokenizer

        weights = _model_file(model, _WEIGHTS)
        self.name = f"{hashlib.sha256(weights.read_bytes()).hexdigest()[:16]}-{_MOST_TOKENS}"
        self._tokenizer = Tokenizer.from_file(str(_model_file(model, "tokenizer.json")))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.no_padding()
        numbers = self._tokenizer.get_vocab()
        self.vocabulary = sorted(numbers, key=numbers.__getitem__)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def encode(self, texts: Sequence[str]) -> Floats:
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        by_length: dict[int, list[int]] = {}  # so that no time goes into padding
        for row, ids in enumerate(tokens):
            by_length.setdefault(len(ids), []).append(row)
        vectors: dict[int, Floats] = {}
        for rows in by_length.values():
            for start in range(0, len(rows), _BATCH):
                batch = rows[start : start + _BATCH]
                vectors.update(zip(batch, self._pooled([tokens[row] for row in batch]), strict=True))
        return np.stack([vectors[row] for row in range(len(texts))])

    def _pooled(self, tokens: list[list[int]]) -> Floats:
        ids = np.array(tokens, np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return unit(self._session.run(None, inputs)[0].mean(axis=1))


def is_installed() -> bool:
    return all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers")))


def encode_cached(teacher: Teacher, texts: Sequence[str], cache: Path, progress: Callable[[str], None]) -> Floats:
    """Each distinct text is encoded once, and an interrupted run resumes. The cache holds hashes, not texts."""
    keys = {text: hashlib.blake2b(text.encode(errors="replace"), digest_size=16).digest() for text in texts}
    path = cache / f"{teacher.name}.sqlite"
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            known: dict[bytes, bytes] = dict(database.execute("SELECT key, vector FROM vectors"))
            missing = sorted((text for text, key in keys.items() if key not in known), key=len)
            for start in range(0, len(missing), _SAVED_AT_ONCE):
                progress(f"Encoding descriptions: {start:,} of {len(missing):,}")
                chunk = missing[start : start + _SAVED_AT_ONCE]
                vectors = teacher.encode(chunk).astype("<f2")
                new = {keys[text]: vector.tobytes() for text, vector in zip(chunk, vectors, strict=True)}
                with database:
                    database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
                known |= new
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"Cannot use the cache {path} ({error}). Delete it, or set J2CS_CACHE.") from error
    return unit(np.stack([np.frombuffer(known[keys[text]], "<f2") for text in texts]).astype(np.float32))


def _model_file(model: str, name: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return (Path(model, name) if Path(model).is_dir() else Path(hf_hub_download(model, name))).resolve(strict=True)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot get {name} of the text encoder {model}: {error}") from error
