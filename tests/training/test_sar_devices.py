"""The torch stages away from the CPU. This file needs only torch, numpy and pytest, so `make bench-gpu` can run it."""

import sys

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from j2cs.errors import UserError
from j2cs_training.sar import skipgram
from j2cs_training.sar.adversarial import AdversarialSettings
from j2cs_training.sar.alignment import AlignmentSettings, align
from j2cs_training.sar.device import choose_device, rows_at_once
from j2cs_training.sar.embedding import EmbeddingSettings, Vocabulary, embed
from j2cs_training.sar.geometry import hubness
from j2cs_training.sar.skipgram import Pairs, SkipGramSettings

CPU, CUDA, META = map(torch.device, ("cpu", "cuda", "meta"))
WORDS = 300
ROWS = torch.arange(WORDS)


class Remote(torch.Tensor):
    """Claims to be on the meta device, and has real numbers behind it."""

    def __new__(cls, real):
        shape = {"strides": real.stride(), "storage_offset": real.storage_offset()}
        remote = torch.Tensor._make_wrapper_subclass(cls, real.shape, dtype=real.dtype, device=META, **shape)
        remote.real_tensor = real
        return remote

    @classmethod
    def __torch_dispatch__(cls, operation, types, arguments=(), options=None):
        raise AssertionError("used outside SecondDevice")


class SecondDevice(TorchDispatchMode):
    """Like CUDA, it refuses an operation that mixes its tensors with the CPU's."""

    def __torch_dispatch__(self, operation, types, arguments=(), options=None):
        options = dict(options or {})
        given = [leaf for leaf in tree_leaves((arguments, options)) if isinstance(leaf, torch.Tensor)]
        is_remote = any(isinstance(tensor, Remote) for tensor in given)
        if is_remote and any(not isinstance(tensor, Remote) and tensor.dim() for tensor in given):
            raise RuntimeError(f"{operation} mixes devices")
        if options.get("device"):
            is_remote, options["device"] = options["device"] == META, CPU
        arguments, options = tree_map_only(Remote, lambda remote: remote.real_tensor, (arguments, options))
        result = operation(*arguments, **options)
        return tree_map_only(torch.Tensor, Remote, result) if is_remote else result


def learned(device):
    """Every stage, on two corpora that are drawn from the same hidden meanings."""
    meanings = torch.randn(WORDS, 12, generator=torch.Generator().manual_seed(0))
    words = Vocabulary([], [], ROWS, ROWS, ROWS)
    spaces = []
    for seed in (1, 2):
        counts = torch.poisson(20 * (0.25 * meanings @ meanings.T).exp(), torch.Generator().manual_seed(seed))
        rows, columns = counts.nonzero().T
        pairs = Pairs(rows, columns, counts[rows, columns], (WORDS, WORDS))
        spaces.append(embed(pairs, words, EmbeddingSettings(SkipGramSettings(16)), seed=seed, device=device))
    source, target = spaces
    settings = AlignmentSettings(AdversarialSettings(rounds=2, passes=2))
    mapped = source @ align(source, target, torch.stack([ROWS, ROWS], 1)[:50], "S+A+R", settings, seed=0)
    assert mapped.device.type == device.type
    return (2 * mapped @ target.T - hubness(target, mapped)).cpu()


def assert_like_the_cpus(scores):
    assert (scores.argmax(1) == ROWS)[50:].float().mean() > 0.95
    assert (scores - learned(CPU)).abs().mean() < 0.01


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
@pytest.mark.parametrize("free", [None, 2**19], ids=["whole", "small"])
def test_a_gpu_learns_what_the_cpu_does(monkeypatch, free):
    device = choose_device("cuda")
    if free:
        monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free, free))
    assert_like_the_cpus(learned(device))


def test_no_stage_mixes_devices(monkeypatch):
    monkeypatch.setattr(sys.modules["torch.optim.adam"], "_device_dtype_check_for_fused", lambda _: None)
    with SecondDevice():
        with pytest.raises(RuntimeError, match="mixes devices"):
            torch.ones(2, device=META) + torch.ones(2)
        scores = learned(META)
    assert_like_the_cpus(scores)


def test_the_size_of_a_batch_does_not_matter(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(skipgram, "rows_at_once", lambda *_: 7)
        scores = learned(CPU)
    assert_like_the_cpus(scores)


@pytest.mark.parametrize(("free", "rows"), [(80 * 2**30, 131_072), (2**29, 8192), (0, 1)])
def test_a_small_gpu_gets_smaller_batches(monkeypatch, free, rows):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free, free))
    assert rows_at_once(2048, CUDA) == rows


def busy():
    raise RuntimeError("CUDA error: all devices are busy\nFor debugging, set this and that")


@pytest.mark.parametrize(
    ("is_there", "memory", "reason"),
    [(False, None, "torch"), (True, lambda: (2**20, 2**30), "1 MB free"), (True, busy, r"are busy\. Use")],
)
def test_an_unusable_gpu_is_an_error_only_when_asked_for(monkeypatch, is_there, memory, reason):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: is_there)
    monkeypatch.setattr(torch.cuda, "mem_get_info", memory)
    assert choose_device("auto") == CPU
    with pytest.raises(UserError, match=f"Cannot use cuda: .*{reason}.*--device cpu"):
        choose_device("cuda")
