import gzip
import hashlib
import json
import shutil
import socket
import ssl
import subprocess
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from coregulon.download.addresses import REGULONDB, geo_url, mirrored, place_of
from coregulon.download.fetch import Cache
from coregulon.download.records import record_of
from coregulon.errors import InputError
from tests.loopback import serving, status
from tools.simulated_chips import packed, tar

TABLE = b"gene\tvalue\n" + b"".join(b"g%d\t%d\n" % (at, at) for at in range(500))
CAPTCHA = b"\n<!DOCTYPE html><html><title>Are you a person?</title></html>"


@pytest.fixture
def server():
    with serving({}) as server:
        yield server


@pytest.fixture
def cache(tmp_path):
    return Cache(str(tmp_path / "cache"), {}, timeout=10, attempts=3, backoff=0)


def offer(server, name, reply, **checksums):
    server.files[f"/{name}"] = reply
    return {"url": f"{server.url}/{name}", **checksums}


def cut(handler):
    handler.send(TABLE[:100], Content_Length=len(TABLE))


def test_a_file_is_fetched_once_even_by_several_studies_at_once(server, cache, tmp_path):
    origin = offer(server, "a.tsv", TABLE, md5=hashlib.md5(TABLE).hexdigest().upper())
    links = [tmp_path / f"link{at}" for at in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda link: cache.link(origin, link), links))
    assert {link.read_bytes() for link in links} == {TABLE}
    assert server.asked == ["/a.tsv"]
    assert record_of(links[0])["sha256"] == hashlib.sha256(TABLE).hexdigest()


@pytest.mark.parametrize("fault", [status(403), status(503), CAPTCHA, cut, b""])
def test_a_passing_fault_is_tried_again(server, cache, fault):
    assert cache.fetch(offer(server, "a.tsv", [fault, fault, TABLE])).read_bytes() == TABLE


@pytest.mark.parametrize(
    ("name", "reply", "reason", "attempts"),
    [
        ("a.tsv", status(403), "403 Forbidden", 3),
        ("a.tsv", status(404), "404 Not Found", 1),
        ("a.tsv", CAPTCHA, "web page", 3),
        ("a.gz", packed(CAPTCHA), "web page", 3),
        ("a.tsv", cut, "cut short", 3),
        ("a.gz", packed(TABLE)[:-9], "cut short", 3),
        ("a.gz", packed(TABLE)[:-8] + bytes(8), "damaged", 3),
        ("a.tar", tar({"a": bytes(512), "b": TABLE})[:1024], "closing block", 3),
        ("a.zip", b"PK\3\4" + TABLE, "damaged", 3),
    ],
    ids=range(9),
)
def test_what_is_not_data_never_enters_the_cache(
    server, cache, tmp_path, name, reply, reason, attempts
):
    origin = offer(server, name, reply)
    with pytest.raises(InputError, match=reason):
        cache.fetch(origin)
    assert len(server.asked) == attempts
    assert [path.name for path in tmp_path.glob("cache/*/*") if path.name != ".lock"] == []


def in_pieces(content, piece, **headers):
    """A server that honours ranges, and cuts each answer off after `piece` bytes."""

    def reply(handler):
        start = int(handler.headers.get("Range", "bytes=0-")[6:-1])
        if not start or handler.headers["If-Range"] != headers.get("ETag"):
            return handler.send(content[:piece], Content_Length=len(content), **headers)
        span = f"bytes {start}-{len(content) - 1}/{len(content)}"
        rest = {"Content_Length": len(content) - start, "Content_Range": span}
        handler.send(content[start : start + piece], 206, **rest, **headers)

    return reply


@pytest.mark.parametrize("headers", [{}, {"ETag": '"1"'}])
def test_a_transfer_that_is_cut_again_and_again_is_resumed(server, cache, headers):
    large = TABLE * 200
    path = cache.fetch(offer(server, "a.tsv", in_pieces(large, 2**17, **headers)))
    assert path.read_bytes() == large
    assert len(server.asked) == 7 > cache.attempts
    assert {one.name for one in path.parent.iterdir()} <= {"a.tsv", "a.tsv.json", ".lock"}


@pytest.mark.parametrize(("tag", "requests"), [('"1"', 1), ('"2"', 2)])
def test_the_next_run_resumes_unless_the_file_has_changed(server, cache, tag, requests):
    old, new = TABLE * 50, TABLE * 50 if tag == '"1"' else TABLE[::-1] * 50
    origin = offer(server, "a.tsv", [in_pieces(old, 2**17, ETag='"1"'), status(503)])
    with pytest.raises(InputError, match="503"):
        cache.fetch(origin)
    offer(server, "a.tsv", in_pieces(new, 2**17, ETag=tag))
    server.asked.clear()
    assert cache.fetch(origin).read_bytes() == new
    assert len(server.asked) == requests


def test_regulondb_may_think_for_longer_than_others(server, tmp_path):
    def slowly(handler):
        time.sleep(0.6)
        handler.send(b'{"data": {"getDataOfFile": {"content": "a", "rdbVersion": "1"}}}')

    server.files["/q#TUSet"] = slowly
    cache = Cache(str(tmp_path), {REGULONDB: f"{server.url}/q"}, 0.3, 1, 0)
    assert cache.fetch({"regulondb": "TUSet"}).read_text() == "a"


@pytest.mark.parametrize(
    ("body", "is_data"),
    [
        (b'<?xml version="1.0"?>\n<!-- a model -->\n<sbml level="3"/>', True),
        (b'<?xml version="1.0"?>\n<!DOCTYPE html PUBLIC ""><html/>', False),
        (b"<!-- a proxy --> <html/>", False),
    ],
)
def test_xml_is_data_unless_it_is_a_page(server, cache, body, is_data):
    with nullcontext() if is_data else pytest.raises(InputError, match="web page"):
        assert cache.fetch(offer(server, "model.xml", body)).read_bytes() == body


def test_a_token_reaches_no_message_or_record_and_leaves_an_earlier_record(server, cache):
    origin = offer(server, "a.tsv?ref=main&private_token=SECRET.1&SECRET==", [status(404), TABLE])
    with pytest.raises(InputError, match="private_token=") as raised:
        cache.fetch(origin)
    record = cache.fetch(origin).with_suffix(".tsv.json")
    assert "SECRET" not in str(raised.value) + record.read_text()
    record.write_text(json.dumps(json.loads(record.read_text()) | {"address": origin["url"]}))
    assert "SECRET" not in str(record_of(cache.fetch(origin))) + record.read_text()


def test_a_wrong_checksum_is_refused(server, cache):
    with pytest.raises(InputError, match=f"its sha256 is {hashlib.sha256(TABLE).hexdigest()}"):
        cache.fetch(offer(server, "a.tsv", TABLE, sha256="0" * 64))


@pytest.mark.parametrize("starts", [False, True])
def test_a_stalled_server_is_given_up_on_its_second_silence(server, tmp_path, starts):
    def stall(handler):
        if starts:
            cut(handler)
        server.closing.wait()

    with pytest.raises(InputError, match="did not answer in time"):
        Cache(str(tmp_path), {}, 0.4, 5, 0).fetch(offer(server, "a.tsv", stall))
    assert len(server.asked) == 2


def test_an_unreachable_source_says_what_to_do_and_a_file_put_by_hand_is_checked(cache, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}/a.gz"
        origin = {"url": f"http://me:secret@{address}"}
        with pytest.raises(InputError) as raised:
            cache.fetch(origin)
        place, message = tmp_path / "cache" / place_of(origin), str(raised.value)
        assert all(part in message for part in (address, str(place), "`make run`"))
        assert "secret" not in message
        place.write_bytes(CAPTCHA)
        with pytest.raises(InputError, match="web page"):
            cache.fetch(origin)
        assert place.read_bytes() == CAPTCHA
        place.write_bytes(packed(TABLE))
        assert record_of(cache.fetch(origin))["from"] == "by hand"


@pytest.mark.parametrize(
    ("name", "layers", "kept"), [("a.tsv", 1, 0), ("a.gz", 1, 1), ("a.gz", 2, 1)]
)
def test_gzip_content_encoding_gives_the_file_itself(server, cache, name, layers, kept):
    forms = [TABLE, packed(TABLE), gzip.compress(packed(TABLE))]
    origin = offer(
        server, name, lambda handler: handler.send(forms[layers], Content_Encoding="gzip")
    )
    assert cache.fetch(origin).read_bytes() == forms[kept]


def test_regulondb_gives_its_table_and_release_or_its_complaint(server, tmp_path):
    cache = Cache(str(tmp_path), {REGULONDB: f"{server.url}/q"}, 10, 2, 0)
    answer = {"data": {"getDataOfFile": {"content": "1)tuId\té\n", "rdbVersion": "13.5"}}}
    server.files["/q#TUSet"] = [CAPTCHA, json.dumps(answer).encode()]
    server.files["/q#Other"] = b'{"errors": [{"message": "no such file"}], "data": null}'
    path = cache.fetch({"regulondb": "TUSet"})
    assert (path.read_text("utf-8"), record_of(path)["release"]) == ("1)tuId\té\n", "13.5")
    with pytest.raises(InputError, match="no such file"):
        cache.fetch({"regulondb": "Other"})


def test_a_wheel_comes_through_pip(cache, tmp_path, monkeypatch):
    wheel = tmp_path / "invented-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(
            "invented-1.0.dist-info/METADATA",
            "Metadata-Version: 2.1\nName: invented\nVersion: 1.0\n",
        )
        archive.writestr("invented-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert cache.fetch({"package": "invented==1.0"}).read_bytes() == wheel.read_bytes()


def test_addresses():
    assert geo_url("GSE15701").endswith("/series/GSE15nnn/GSE15701/soft/GSE15701_family.soft.gz")
    assert geo_url("GDS99").endswith("/datasets/GDSnnn/GDS99/soft/GDS99_full.soft.gz")
    mirrors = {"https://a.example": "http://one/", "https://a.example/geo/": "http://two"}
    assert mirrored("https://a.example/geo/x", mirrors) == "http://two/x"
    assert mirrored("https://a.example/geology", mirrors) == "http://one/geology"
    assert mirrored("https://a.example.org/x", mirrors) == "https://a.example.org/x"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is absent")
@pytest.mark.parametrize("trusted", ["root", "impostor"])
@pytest.mark.parametrize("proxied", [False, True])
def test_a_missing_intermediate_is_fetched_but_never_trusted_itself(
    server, cache, tmp_path, monkeypatch, trusted, proxied
):
    def certify(name, subject, issuer=None, *extensions):
        command = (
            f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={subject}"
        )
        command += (
            f" -keyout {name}.key -out {name}.pem -addext keyUsage=keyCertSign,digitalSignature"
        )
        command += f" -CA {issuer}.pem -CAkey {issuer}.key" if issuer else ""
        command += "".join(f" -addext {extension}" for extension in extensions)
        subprocess.run(["openssl", *command.split()], cwd=tmp_path, check=True, capture_output=True)

    certify("root", "root")
    certify("impostor", "root")
    certify("middle", "middle", "root")
    # Behind the proxy, both servers have names that only it knows.
    issuer = "http://issuer.invalid/middle" if proxied else f"{server.url}/middle"
    names = "subjectAltName=IP:127.0.0.1,DNS:data.invalid"
    certify("leaf", "leaf", "middle", names, f"authorityInfoAccess=caIssuers;URI:{issuer}")
    server.files[issuer.removeprefix(server.url)] = (tmp_path / "middle.pem").read_bytes()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "leaf.pem", tmp_path / "leaf.key")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / f"{trusted}.pem"))
    with serving({}, tls) as secure:
        origin = offer(secure, "a.tsv", TABLE)
        if proxied:
            for name in "http_proxy", "HTTP_PROXY", "HTTPS_PROXY", "all_proxy", "ALL_PROXY":
                monkeypatch.delenv(name, raising=False)
            monkeypatch.setenv("https_proxy", server.url)
            server.files["data.invalid:443"] = secure.server_port
            origin = {"url": "https://data.invalid/a.tsv"}
        if trusted == "root":
            assert cache.fetch(origin).read_bytes() == TABLE
        else:
            with pytest.raises(InputError, match="certificate verify failed"):
                cache.fetch(origin)
            assert secure.asked == []
