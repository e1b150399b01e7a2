"""One attempt at each kind of origin. Each returns what it learnt, for the file's record."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from coregulon.download.addresses import Origin, without_secrets
from coregulon.download.failures import Failure, PassingFailure
from coregulon.download.partial import PartialFile
from coregulon.download.transfer import Timeouts, transfer


def download(
    origin: Origin, address: str, target: PartialFile, label: str, timeouts: Timeouts
) -> dict[str, str]:
    if "package" in origin:
        _download_wheel(address, target.path, timeouts.read)
    elif "regulondb" in origin:
        query = f'{{ getDataOfFile(fileName: "{origin["regulondb"]}") {{ content rdbVersion }} }}'
        transfer(address, target, label, timeouts, {"query": query})
        return {"release": _unwrap_regulondb(target.path)}
    else:
        transfer(address, target, label, timeouts)
    return {}


def _unwrap_regulondb(path: Path) -> str:
    """Replace the service's answer by the table inside it, and return the release."""
    try:
        answer = json.loads(path.read_bytes())
    except ValueError as error:
        raise PassingFailure("the answer is a web page or is cut short, and not data") from error
    match answer:
        case {"data": {"getDataOfFile": {"content": str(content), "rdbVersion": release}}}:
            path.write_bytes(content.encode())
            return str(release)
    raise Failure(f"the service gave no table, but {json.dumps(answer):.200}")


def _download_wheel(requirement: str, target: Path, timeout: float) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        # Wheels only: to download a source package, pip would run its code.
        options = ["--no-deps", "--only-binary", ":all:", "--dest", folder, "--quiet", "--no-input"]
        options += ["--retries", "1", "--timeout", str(timeout), "--disable-pip-version-check"]
        command = [sys.executable, "-m", "pip", "download", *options, requirement]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            last_line = done.stderr.strip().rpartition("\n")[2]
            raise Failure(f"pip said: {without_secrets(last_line)}")
        shutil.move(next(Path(folder).iterdir()), target)
