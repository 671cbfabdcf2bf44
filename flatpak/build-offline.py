#!/usr/bin/python3
"""Builds and installs the Flatpak on Debian without the GNOME runtime.

A stand-in for the runtime is put together from this machine's packages. Like the real one it
lacks the libraries that the manifest builds. Everything goes into WORK; to run the result:

    FLATPAK_USER_DIR=WORK/installation flatpak run org.kexgame.Kex
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

MANIFEST = Path(__file__).resolve().parent / "org.kexgame.Kex.json"

PLATFORM = """adwaita-icon-theme bash coreutils fontconfig fonts-cantarell fonts-dejavu-core
    libadwaita-1-0 libc-bin libdbus-1-3 libgnutls30 libjson-glib-1.0-0 libltdl7 libpulse0
    librsvg2-common libvorbisfile3""".split()
SDK = PLATFORM + """dash desktop-file-utils diffutils findutils g++ gettext grep
    gtk-update-icon-cache gzip libadwaita-1-dev libdbus-1-dev libgnutls28-dev libjson-glib-dev
    libltdl-dev libpulse-dev libvorbis-dev libxml2-utils make mawk meson sed""".split()

LEFT_OUT_PACKAGES = re.compile(
    r"lib(avahi|canberra|gsound|microhttpd|qrencode|wslay|llvm|gl1-mesa-dri)|systemd"
)
LEFT_OUT_FILES = re.compile(r"/usr/share/(doc|man|info|gir-1\.0|locale/(?!de/))")
# Made when packages are configured, so that no package lists them.
GENERATED = """etc/fonts/conf.d/* usr/bin/awk usr/bin/c++ usr/bin/cc
    usr/lib/*/gdk-pixbuf-2.0/*/loaders.cache usr/lib/*/gio/modules/giomodule.cache
    usr/share/glib-2.0/schemas/gschemas.compiled usr/share/mime/mime.cache""".split()


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def with_dependencies(packages: list[str]) -> set[str]:
    depends = {}
    for line in run("dpkg-query", "-W", "-f", "${Package},${Pre-Depends},${Depends}\n").split("\n"):
        name, *needed = re.findall(r"(?:^|[,|]) *([\w.+-]+)", line) or [""]
        depends[name] = needed
    if missing := sorted(set(packages) - set(depends)):
        raise SystemExit(f"Please install: {' '.join(missing)}")

    found: set[str] = set()
    pending = list(packages)
    while pending:
        name = pending.pop()
        if name in depends and name not in found and not LEFT_OUT_PACKAGES.match(name):
            found.add(name)
            pending += depends[name]
    return found


def copy_file(source: Path, files: Path) -> None:
    """A runtime's files are mounted on /usr, and its etc/ on /etc."""
    target = files / str(source).removeprefix("/usr").lstrip("/")
    if os.path.lexists(target) or (source.is_dir() and not source.is_symlink()):
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_symlink() and not os.readlink(source).startswith("/etc/alternatives"):
        target.symlink_to(os.readlink(source))
    elif source.exists():
        shutil.copy(source, target)


def install_runtime(work: Path, name: str, version: str, packages: list[str]) -> None:
    folder, repo = work / name, work / "repo"
    if folder.exists():
        return
    listed = run("dpkg-query", "--listfiles", *with_dependencies(packages)).split("\n")
    wanted = [p for p in listed if re.match(r"/(usr|etc|s?bin|lib\w*)/", p)]
    sources = [Path(p) for p in wanted if not LEFT_OUT_FILES.match(p)]
    for source in sources + [path for glob in GENERATED for path in Path("/").glob(glob)]:
        copy_file(source, folder / "usr")
    (folder / "usr/etc/ld.so.conf").write_text("")
    (folder / "files").mkdir()
    (folder / "metadata").write_text(f"[Runtime]\nname={name}\n")

    run("ostree", "init", "--mode=bare-user-only", f"--repo={repo}")
    run("flatpak", "build-export", "--runtime", "--disable-fsync", repo, folder, version)
    run("flatpak", "remote-add", "--user", "--if-not-exists", "--no-gpg-verify", "stand-in", repo)
    run("flatpak", "install", "--user", "--noninteractive", "stand-in", f"{name}//{version}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("work", type=Path, metavar="WORK", help="a folder outside the checkout")
    parser.add_argument("archives", type=Path, nargs="*", help="the manifest's source archives")
    arguments = parser.parse_args()
    work = arguments.work.resolve()
    work.mkdir(parents=True, exist_ok=True)
    os.environ["FLATPAK_USER_DIR"] = str(work / "installation")

    manifest = json.loads(MANIFEST.read_text())
    install_runtime(work, manifest["runtime"], manifest["runtime-version"], PLATFORM)
    install_runtime(work, manifest["sdk"], manifest["runtime-version"], SDK)

    archives = {hashlib.sha256(path.read_bytes()).hexdigest(): path for path in arguments.archives}
    for source in (source for module in manifest["modules"] for source in module["sources"]):
        if source["type"] == "dir":
            source["path"] = str(MANIFEST.parent.parent)
        elif source["sha256"] in archives:
            cache = work / "state/downloads" / source["sha256"]
            cache.mkdir(parents=True, exist_ok=True)
            shutil.copy(archives[source["sha256"]], cache / Path(source["url"]).name)

    # The stand-in has neither debugedit nor appstream-compose.
    manifest |= {"appstream-compose": False, "build-options": {"no-debuginfo": True}}
    (work / MANIFEST.name).write_text(json.dumps(manifest))
    options = "--user --install --force-clean --disable-download --disable-rofiles-fuse".split()
    command = ["flatpak-builder", *options, "--state-dir=state", "app", MANIFEST.name]
    raise SystemExit(subprocess.run(command, cwd=work).returncode)


if __name__ == "__main__":
    main()
