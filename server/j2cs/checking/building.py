"""Builds a batch of checks in both languages. A method that does not build is set aside, and the rest go on."""

import re
import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path

from j2cs.checking.inputs import Method
from j2cs.checking.toolchains import Dotnet, Jdk
from j2cs.errors import UserError
from j2cs.java.project import Project
from j2cs.java.source_class import SourceClass
from j2cs.mapping.model import Model
from j2cs.recipes import helpers
from j2cs.recipes.book import RecipeBook
from j2cs.recipes.entries import Place
from j2cs.translate import handlers  # noqa: F401 (registers them)
from j2cs.translate.classes.declarations import member_declaration
from j2cs.translate.context import Translator
from j2cs.translate.printer import Printed, print_tree

SET_ASIDE = "EntryPointNotFoundException"  # what the C# of such a method throws

_PACKAGES = """io lang.reflect math net net.http nio nio.channels nio.charset nio.file nio.file.attribute security
security.spec text time time.format time.temporal util util.concurrent util.concurrent.atomic util.concurrent.locks
util.function util.regex util.stream util.zip""".split()  # noqa: SIM905
_HEAD = " ".join(f"import java.{package}.*;" for package in _PACKAGES) + " class Checks extends Driver {"
_NAMES = re.compile(r"\b(?:sample|pick|show|text)\d+\b", re.IGNORECASE)
_ROUNDS = 6


@dataclass
class Build:
    methods: dict[str, Method]
    driver: str = "Driver"  # the class that starts the run
    problems: dict[str, str] = field(default_factory=dict)  # by method
    not_java: set[str] = field(default_factory=set)  # methods that javac rejects
    excused: set[str] = field(default_factory=set)  # methods under a recipe's own TODO
    variants_used: set[Place] = field(default_factory=set)
    csharp: dict[str, Printed] = field(default_factory=dict)

    def build_java(self, jdk: Jdk, folder: Path) -> None:
        self._copy_drivers(".java", folder)
        for _ in range(_ROUNDS):
            (folder / "Checks.java").write_text(self._java(), "utf-8")
            if not (errors := jdk.compile(folder)):
                return
            names = list(self.methods)
            for error in errors:
                name = names[min(max(error.line - 2, 0), len(names) - 1)]
                self.problems.setdefault(name, f"javac: {error.message}\n    {self.methods[name].body[-300:]}")
                if name in self.not_java:
                    self.methods[name].result, self.methods[name].parameters = "void", ""
                self.not_java.add(name)
        raise UserError(f"The checks do not compile as Java: {errors[0].message}")

    def translate(self, book: RecipeBook, model: Model) -> None:
        sources = {
            "Checks.java": self._java().encode(),
            "Driver.java": Path(__file__).with_name("Driver.java").read_bytes(),
        }
        attributed = Project(book.java, sources).compilation("Checks.java").attributed("Checks.java")
        t = Translator(book, model, attributed)
        t.owner = owner = attributed.scope.classes["Checks"]
        for name, method in self.methods.items():
            if method.is_java_only or name not in owner.outline.members:
                continue
            try:
                t.intended_todos.clear()
                printed = self.csharp[name] = self._printed(t, owner, name)
            except UserError as error:
                self.problems.setdefault(name, str(error))
                continue
            if unintended := [note for note in printed.todos if not note.startswith(tuple(t.intended_todos))]:
                self.problems.setdefault(name, unintended[0][:300])
            elif printed.todos:
                self.excused.add(name)
        self.variants_used = t.variants_used

    def build_csharp(self, book: RecipeBook, dotnet: Dotnet, folder: Path) -> None:
        self._copy_drivers(".cs", folder)
        driven = book.helpers.mentioned_in((folder / f"{self.driver}.cs").read_text("utf-8"))
        for _ in range(_ROUNDS):
            self._drop_orphans()
            lines, owners = self._csharp()
            (folder / "Checks.cs").write_text("\n".join(lines), "utf-8")
            live = [printed for name, printed in self.csharp.items() if name not in self.problems]
            stubs = [key for printed in self.csharp.values() for key in printed.helpers if "." not in key]
            source = book.helpers.file({*driven, *stubs, *(key for printed in live for key in printed.helpers)})
            (folder / helpers.FILE_NAME).write_text(source, "utf-8")
            if not (errors := dotnet.compile(folder, self.driver)):
                return
            stubbed = set(self.problems)
            if elsewhere := [error for error in errors if error.file != "Checks.cs" or not owners[error.line - 1]]:
                texts = {"Checks.cs": lines, helpers.FILE_NAME: source.split("\n")}
                found = [
                    f"{e.message}\n    {texts.get(e.file, [''] * e.line)[e.line - 1].strip()}" for e in elsewhere[:12]
                ]
                raise UserError("The helpers in use do not compile:\n" + "\n".join(found))
            for error in errors:
                name = owners[error.line - 1]
                self.problems.setdefault(name, f"{error.message}\n    {lines[error.line - 1].strip()[:300]}")
                if name in stubbed:
                    self.csharp.pop(name, None)
        raise UserError(f"The checks do not compile as C#: {errors[0].message}")

    def _copy_drivers(self, suffix: str, folder: Path) -> None:
        for name in {"Driver", self.driver}:
            shutil.copy(Path(__file__).with_name(name + suffix), folder)

    @staticmethod
    def _printed(t: Translator, owner: SourceClass, name: str) -> Printed:
        with t.in_class(owner, {}) as hoisted:
            return print_tree([*member_declaration(t, owner, owner.outline.members[name][0].node), *hoisted])

    def _java(self) -> str:
        methods = [
            replace(m, body="throw new InternalError();") if m.name in self.not_java else m
            for m in self.methods.values()
        ]
        return "\n".join([_HEAD, *(method.source for method in methods), "}"])

    def _csharp(self) -> tuple[list[str], list[str]]:
        """The lines, and the method that each belongs to."""
        lines = sorted({using for printed in self.csharp.values() for using in printed.usings})
        lines.append("class Checks : Driver {")
        owners = [""] * len(lines)
        for name, printed in self.csharp.items():
            code = printed.code.split("\n")
            if name in self.problems or name in self.excused:
                head = next(line for line in code if not line.startswith("//"))
                code = [f"{head} => throw new System.{SET_ASIDE}();"]
            lines += code
            owners += [name] * len(code)
        return [*lines, "}"], [*owners, ""]

    def _drop_orphans(self) -> None:
        """A method whose callee has no C# at all has none either. Callees come first."""
        for name in list(self.csharp):
            missing = [called for called in _NAMES.findall(self.methods[name].body) if called not in self.csharp]
            if missing and name not in self.problems:
                self.excused.add(name)
