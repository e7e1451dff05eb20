"""The picture reader's geometry, where no picture is sure to reach it."""

import json
import subprocess

import pytest

from web.tools.paths import WEB
from web.tools.site.bundle import node_tool


def printed_by(script):
    bundler = [node_tool("esbuild"), "--bundle", "--platform=node"]
    bundle = subprocess.check_output(bundler, input=script.encode(), cwd=WEB)
    return json.loads(subprocess.check_output(["node"], input=bundle))


@pytest.mark.parametrize("slope", [0, 1])
def test_points_in_one_line_still_give_a_fit(slope):
    place = printed_by(f"""
        import {{ fitPerspective }} from "./maths/geometry";
        const cells = [0, 1, 2, 4, 5].map((x) => ({{ x, y: {slope} * x }}));
        const letters = cells.map(({{ x, y }}) => ({{ x: 40 * x + 7, y: 40 * y + 9 }}));
        console.log(JSON.stringify(fitPerspective(cells, letters)(3, {3 * slope})));
    """)
    assert place == pytest.approx({"x": 127, "y": 120 * slope + 9}, abs=0.1)
