"""Where the torch stages run."""

import torch

from j2cs.errors import UserError


def choose_device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise UserError(f"There is no device {name!r}. Choose auto, cpu or cuda.")
    if name != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if name == "cuda":
        reason = "finds no GPU" if torch.version.cuda else "was built without CUDA"
        raise UserError(f"Cannot use cuda: torch {torch.__version__} {reason}. Use --device cpu.")
    return torch.device("cpu")
