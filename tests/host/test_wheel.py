import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_and_works_outside_the_checkout(tmp_path):
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(path) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
        wheel.extractall(tmp_path / "site")
    assert packed == {
        file.relative_to(ROOT).as_posix()
        for package in ("bot", "cogs", "data")
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }

    program = (
        "import bot.cli, data; print(data.__file__); bot.cli.main(['check', '--json', 'oslo'])"
    )
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    data_file, ruling = output.splitlines()
    assert Path(data_file).is_relative_to(tmp_path)
    assert "place" in json.loads(ruling)["categories"]
