"""The unit, the man page and the completion."""

import re
import shlex

import pytest

from tests.harness import BUILD, QWARC, ROOT, run


@pytest.fixture
def unit(tmp_path):
    path = tmp_path / "qwarc.service"
    path.write_text((ROOT / "deploy/qwarc.service").read_text().replace("@BINDIR@", str(QWARC.parent)))
    return path


def test_systemd_accepts_the_unit(unit):
    result = run("systemd-analyze", "verify", "--man=no", "--recursive-errors=no", unit)
    assert "qwarc" not in result.stdout + result.stderr


def test_the_unit_is_hardened(unit):
    output = run("systemd-analyze", "security", "--offline=true", unit).stdout
    assert float(re.search(r"exposure level for qwarc.service: ([\d.]+)", output)[1]) <= 2.5


def test_an_empty_model_setting_never_means_the_demo(qwarc):
    result = qwarc("serve", "--model", "", "--port", "0", check=False, timeout=60)
    assert result.returncode != 0 and "demo" not in result.stderr


def test_the_settings_file_names_real_options(qwarc):
    options = re.findall(r"^#QWARC_(\w+)=", (ROOT / "deploy/qwarc.env").read_text(), re.MULTILINE)
    known = re.findall(r"--([a-z-]+)", qwarc("serve", "--help").stdout)
    assert options and {name.lower().replace("_", "-") for name in options} <= set(known)


def test_the_man_page_renders_every_option(qwarc):
    page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", BUILD / "qwarc.man")
    assert not page.stderr
    for command in ("serve", "run", "setup", "doctor"):
        options = re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", qwarc(command, "--help").stdout, re.MULTILINE)
        assert options and all(option in page.stdout for option in options if option != "--help")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["se"], {"serve", "setup"}),
        (["setup", "--re"], {"--repo", "--revision"}),
        (["run", "--kv", ""], {"f16", "int8", "mixed"}),
        (["run", "--device", "=", "l"], {"level-zero"}),
        (["serve", "--port", ""], set()),
    ],
)
def test_completion(words, expected):
    words = ["qwarc", *words]
    script = f"""source {shlex.quote(str(BUILD / "qwarc.bash"))}
        COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
        _qwarc qwarc {shlex.join([words[-1], words[-2]])}
        echo "${{COMPREPLY[@]}}" """
    assert set(run("bash", "-c", script).stdout.split()) == expected
