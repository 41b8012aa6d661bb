"""Compiling one of the project's programs for another system."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import tools
from project import WORK, require, run

# Link-time optimisation runs at the level of the program's own small crate. Below 3 it does not
# vectorise the engine, whose network then searches at about a quarter of its speed.
LINK_TIME_LEVEL = "-Copt-level=3"


@dataclass
class Target:
    triple: str
    uses_zig: bool = False
    oldest_glibc: str | None = None
    has_acme: bool = True
    variables: dict[str, str] = field(default_factory=dict)

    def compile(self, program: str, flags: Sequence[str] = ()) -> Path:
        """The flags are rustc's, for this program alone and not for what it depends on."""
        cargo = tools.zigbuild() if self.uses_zig else "cargo"
        target = f"{self.triple}.{self.oldest_glibc}" if self.oldest_glibc else self.triple
        variables = self.variables | {
            "PATH": f"{tools.TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "CARGO_ENCODED_RUSTFLAGS": "\x1f".join(flags_that_hide_folders()),
        }
        options = ["--release", "--locked", "--package", "oncebitten"]
        options += [*self.features(), "--bin", program]
        if not self.has_standard_library():
            options.append("-Zbuild-std")
            variables["RUSTC_BOOTSTRAP"] = "1"
        run(
            *(cargo, "rustc", *options, "--target", target, "--target-dir", WORK),
            *("--", LINK_TIME_LEVEL, *flags),
            variables=variables,
        )
        name = f"{program}.exe" if "windows" in self.triple else program
        return WORK / self.triple / "release" / name

    def features(self) -> list[str]:
        return ["--features", "launcher", *([] if self.has_acme else ["--no-default-features"])]

    def has_standard_library(self) -> bool:
        """Rustup is asked for it. Any other toolchain must have the source to build it from."""
        libraries = sysroot() / "lib" / "rustlib"
        if (libraries / self.triple).exists():
            return True
        if (libraries / "multirust-config.toml").exists():
            run("rustup", "target", "add", self.triple)
            return True
        require(
            (libraries / "src").exists(),
            f"this Rust has neither the target {self.triple} nor rust-src: install one",
        )
        return False


@cache
def sysroot() -> Path:
    return Path(run("rustc", "--print", "sysroot").strip())


def legal_folder() -> Path:
    return sysroot() / "share" / "doc" / "rust"


@cache
def flags_that_hide_folders() -> list[str]:
    """A panic's message names its source file, which should not give away the builder's folders."""
    run("cargo", "fetch", "--locked")
    cargo_home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
    names = {folder: "crates" for folder in sorted(cargo_home.glob("registry/src/*"))}
    names[sysroot()] = "rust"
    return [f"--remap-path-prefix={folder}={name}" for folder, name in names.items()]
