"""The user's settings, all of which apply while the server runs."""

from typing import Annotated

import msgspec

from j2cs.mapping.answers import Answer
from j2cs.mapping.model import Model
from j2cs.recipes.answers import RecipeAnswer
from j2cs.translate.advice import Advice


class Settings(msgspec.Struct, rename="camel"):
    model: str = ""  # a name or a path; empty for the one that the server was started with, or else the selected one
    alternatives: Annotated[int, msgspec.Meta(ge=0, le=10)] = 2
    min_confidence: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.05
    hover: bool = True
    hints: bool = False  # mark the calls whose obvious equivalent behaves differently
    inlay_hints: bool = False
    encoding: str = ""  # of the sources that are not open; empty for the server's own --encoding
    output_folder: str = "csharp"  # of "Translate file to C#", relative to the workspace folder

    def answer(self, advice: Advice, model: Model) -> Answer:
        """With only the suggestions that the user wants to see."""
        top, answer = 1 + self.alternatives, advice.answer
        if not isinstance(answer, RecipeAnswer) and top > len(answer.suggestions):
            answer = model.answer(advice.use.api, top)
        shown = tuple(each for each in answer.suggestions[:top] if each.confidence >= self.min_confidence)
        return msgspec.structs.replace(answer, suggestions=shown)
