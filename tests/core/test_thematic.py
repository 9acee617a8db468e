import pytest

from srl_plugins.core.thematic import choose_thematic_role, thematic_role
from srl_plugins.formats.corpora.frame_files import read_whole


@pytest.mark.parametrize(
    ("links", "tag", "wanted"),
    [
        (["Theme", "co-patient", "co_patient"], "PAG", "co_patient"),
        (["nm", "expired"], "pag", "agent"),
        ([], "VSP", None),
    ],
)
def test_verbnet_comes_before_the_function_tag(links, tag, wanted):
    assert choose_thematic_role(links, tag) == wanted


@pytest.mark.parametrize(
    ("role", "wanted"),
    {
        "R-ARG0": "agent",
        "A0": "agent",
        "ARG1": None,
        "C-ARGM-LOC": "location",
        "AM-TMP": "time",
    }.items(),
)
def test_every_spelling_of_a_role_is_known(role, wanted):
    assert thematic_role(role, "go.01", {"go.01": {"0": "agent"}}) == wanted


def test_both_versions_of_the_frame_files_give_their_links(tmp_path):
    (tmp_path / "lend.xml").write_text("""<frameset><roleset id="lend.01"><roles>
      <role n="0" f="PPT"><vnrole vntheta="Agent"/></role>
      <role n="1" f="PPT"><rolelink resource="FrameNet">goal</rolelink></role>
      <role n="2" f="GOL"><rolelinks>
        <rolelink resource="VerbNet">recipient</rolelink>
      </rolelinks></role>
      <role n="3" f=""/>
    </roles></roleset></frameset>""")
    wanted = {"0": "agent", "1": "theme", "2": "recipient"}
    assert read_whole(tmp_path).thematic_roles == {"lend.01": wanted}


def test_a_rolesets_roles_all_come_from_its_best_class(tmp_path):
    def links(**classes):
        return "".join(
            f'<rolelink resource="VerbNet" class="{name}-1">{role}</rolelink>'
            for name, roles in classes.items()
            for role in roles.split()
        )

    (tmp_path / "a.xml").write_text(f"""<frameset>
      <roleset id="crave.01"><roles>
        <role n="0">{links(name="agent agent", crave="pivot")}</role>
        <role n="1">{links(name="result result", crave="theme")}</role>
        <role n="2" f="DIR" descr="start point">{links(name="goal")}</role>
        <role n="3" f="DIR" descr="path"/>
      </roles></roleset>
      <roleset id="yearn.01"><roles>
        <role n="0">{links(name="agent agent", crave="pivot")}</role>
        <role n="1">{links(name="result result theme", crave="theme")}</role>
      </roles></roleset></frameset>""")
    assert read_whole(tmp_path).thematic_roles == {
        "crave.01": {"0": "pivot", "1": "theme", "2": "source", "3": "direction"},
        "yearn.01": {"0": "pivot", "1": "theme"},
    }
