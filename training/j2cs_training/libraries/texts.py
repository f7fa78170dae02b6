"""The comments and the code of both sides, ready to compare. A port keeps much of both, whatever it renames."""

from j2cs_training.libraries.likeness import bags, cosine
from j2cs_training.libraries.sides import Side


class Texts:
    def __init__(self, java: Side, dotnet: Side) -> None:
        notes = {(side is java, api): note for side in (java, dotnet) for api, note in side.notes.items()}
        self._comments = bags({key: note.comment for key, note in notes.items() if note.comment})
        code = {key: note.code for key, note in notes.items() if note.code}
        for side in (java, dotnet):
            for type_ in side.types:
                code[side is java, type_.id] = " ".join(code.get((side is java, m.id), "") for m in type_.members)
        self._code = bags(code)

    def comments(self, java_id: str, dotnet_id: str) -> float:
        return cosine(self._comments.get((True, java_id)), self._comments.get((False, dotnet_id)))

    def disagreements(self, java_id: str, dotnet_id: str) -> int:
        """How many of the comment and the code both have, with next to nothing in common."""
        pairs = [(texts.get((True, java_id)), texts.get((False, dotnet_id))) for texts in (self._comments, self._code)]
        return sum(bool(mine and theirs) and cosine(mine, theirs) < 0.1 for mine, theirs in pairs)

    def code(self, java_id: str, dotnet_id: str) -> float:
        return cosine(self._code.get((True, java_id)), self._code.get((False, dotnet_id)))
