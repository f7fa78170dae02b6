"""Where the torch stages run."""

import torch

from j2cs.errors import UserError

_CACHED_BYTES = 2**22
_MOST_GPU_BYTES = 2**30
_LEAST_GPU_BYTES = 2**29  # for what is not in batches: vectors, counts and the libraries' workspaces
_SHARES_OF_GPU_MEMORY = 8


def choose_device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise UserError(f"There is no device {name!r}. Choose auto, cpu or cuda.")
    if name != "cpu":
        if not (obstacle := _obstacle_to_cuda()):
            return torch.device("cuda")
        if name == "cuda":
            raise UserError(f"Cannot use cuda: {obstacle}. Use --device cpu.")
    return torch.device("cpu")


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return f"the CPU (threads: {torch.get_num_threads()})"


def rows_at_once(columns: int, device: torch.device) -> int:
    """The height of a batch of scores: it stays in a CPU's cache, and takes a modest share of a GPU's free memory."""
    size = _CACHED_BYTES
    if device.type == "cuda":
        size = min(torch.cuda.mem_get_info(device.index)[0] // _SHARES_OF_GPU_MEMORY, _MOST_GPU_BYTES)
    return max(1, size // (torch.float32.itemsize * max(columns, 1)))


def _obstacle_to_cuda() -> str:
    if not torch.cuda.is_available():
        return f"torch {torch.__version__} {'finds no GPU' if torch.version.cuda else 'was built without CUDA'}"
    try:
        free = torch.cuda.mem_get_info()[0]
        if free < _LEAST_GPU_BYTES:
            return f"the GPU has {free // 2**20} MB free, and training needs {_LEAST_GPU_BYTES // 2**20} MB"
        torch.ones(1, device="cuda").item()  # fails on a card that this build of torch has no code for
    except RuntimeError as error:
        return str(error).partition("\n")[0]
    return ""
