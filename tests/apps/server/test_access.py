"""Who may use the server. Only headers vary: every connection is to the test's own, on loopback."""

import pytest

from srl_plugins.apps.server.settings import Settings
from tests.apps.server.servers import status_of

NOTHING = {"texts": []}
SITE = "https://site.example"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost", 200),
        ("LOCALHOST:8000", 200),
        ("127.0.0.1:80", 200),
        ("[::1]:8000", 200),
        ("site.example", 400),
        ("localhost.site.example", 400),
        ("", 400),
    ],
)
def test_on_loopback_it_answers_only_to_its_own_names(server, host, status):
    assert server.get("/", headers={"Host": host}).status_code == status
    assert server.post("/label", json=NOTHING, headers={"Host": host}).status_code == status


def test_a_proxys_name_can_be_allowed(serve):
    client = serve(allowed_hosts=["SRL.example"])
    statuses = [
        client.get("/health", headers={"Host": host}).status_code
        for host in ("srl.example:443", "localhost", "other.example")
    ]
    assert statuses == [200, 200, 400]


def test_on_another_address_any_name_will_do_unless_some_are_listed():
    assert Settings(host="0.0.0.0").host_names() is None
    assert "srl.example" in Settings(host="0.0.0.0", allowed_hosts=["srl.example"]).host_names()


@pytest.mark.parametrize(
    "path", ["/label", "/files", "/predict", "/predict_batch", "/page/label", "/page/files"]
)
def test_with_a_key_each_labelling_route_refuses_before_it_reads(serve, path):
    assert status_of(serve(key="sesame").begin(length=100, path=path)) == 401


def test_only_the_key_opens_it(serve):
    client = serve(key="sésame")

    def ask(token):
        return client.post("/label", json=NOTHING, headers={"Authorization": token.encode()})

    for wrong in ("Bearer", "Bearer sésam", "Bearer sésame2", "Basic sésame", "sésame"):
        assert ask(wrong).headers["WWW-Authenticate"] == "Bearer"
    assert ask("Bearer sésame").status_code == ask("bearer sésame").status_code == 200
    assert client.get("/").status_code == client.get("/health").status_code == 200
    assert client.get("/openapi.json").json()["paths"]["/label"]["post"]["security"]


@pytest.mark.parametrize(
    "headers",
    [{"Origin": SITE}, {"Origin": "null"}, {"Origin": SITE, "Sec-Fetch-Site": "same-site"}],
)
def test_another_sites_page_is_refused(server, headers):
    assert server.post("/label", json=NOTHING, headers=headers).status_code == 403


def test_a_site_can_be_allowed(serve):
    client = serve(allowed_origins=[SITE])
    asking = {"Access-Control-Request-Method": "POST", "Origin": SITE}
    asking["Access-Control-Request-Headers"] = "authorization, content-type"
    assert client.options("/label", headers=asking).status_code == 200
    answer = client.post("/label", json=NOTHING, headers={"Origin": SITE})
    assert (answer.status_code, answer.headers["Access-Control-Allow-Origin"]) == (200, SITE)
    assert client.post("/label", json=NOTHING, headers={"Origin": f"{SITE}s"}).status_code == 403


def test_the_page_may_load_nothing_from_elsewhere(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "http", "data:"))
