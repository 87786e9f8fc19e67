import pytest

from insitu.errors import InputError
from insitu.models.address import is_url
from insitu.models.client import connect
from tests.models.asking import said
from tests.provider import Provider

URL = "http://127.0.0.1:8080/v1#agent"


def test_only_http_and_https_specs_are_urls():
    specs = [URL, "HTTPS://host#m", "openai/gpt-4o", "py:agent.py:graph", "senior"]
    assert [is_url(spec) for spec in specs] == [True, True, False, False, False]


@pytest.mark.parametrize(
    "path", ["", "/v1", "/v1/", "/v1/chat/completions", "/v1?api-version=preview"]
)
async def test_a_url_works_with_or_without_its_full_path(provider, path):
    provider.script("org/model:8b", "Hi")
    assert (await connect(f"{provider.url}{path}#org/model:8b").ask(said("Hello"))).content == "Hi"


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("http://host/hunter2", "#model-name"),
        ("http://host/hunter2#", "#model-name"),
        ("http:///hunter2#m", "bad host"),
        ("http://host:hunter2/v1#m", "bad host, port"),
        ("http://[::1/hunter2#m", "bad host"),
        ("http://a..b/hunter2#m", "bad host"),
        ("http://host/hunter2\n#m", "character"),
        ("localhost:8080/hunter2#m", "does not start with http"),
        ("ftp://host/hunter2#m", "does not start with http"),
        ("http://me:hunter2@host/v1#m", "password"),
        ("http://me:12/hunter2@host/v1#m", "password"),
        ("http://me:12#hunter2@host/v1#m", "#model-name"),
        ("https://host/v1?key=hunter2#m", "INSITU_API_KEY"),
        ("https://host/v1#m?key=hunter2", "INSITU_API_KEY"),
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(spec, cause):
    with pytest.raises(InputError, match=cause) as caught:
        connect(spec)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("spec", "advice"),
    [
        ("antropic/claude-sonnet-5", "Did you mean 'anthropic'"),
        ("gtp-4o-mini", "Did you mean 'gpt-4o-mini'"),
        ("senoir", "PROVIDER/MODEL"),
        ("", "PROVIDER/MODEL"),
        ("openai/", "no model"),
        ("openai/gpt-4o-mini", "Set OPENAI_API_KEY"),
        ("claude-sonnet-5", "Set ANTHROPIC_API_KEY"),
        ("gemini/gemini-2.5-pro", "GEMINI_API_KEY"),
    ],
)
def test_a_model_that_cannot_be_called_is_refused_with_advice(spec, advice, capsys):
    with pytest.raises(InputError, match=advice):
        connect(spec)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("wire", ["openai", "anthropic"])
def test_an_empty_key_counts_as_missing(wire, monkeypatch):
    monkeypatch.setenv(f"{wire.upper()}_API_KEY", "")
    with pytest.raises(InputError, match=f"Set {wire.upper()}_API_KEY"):
        connect(f"{wire}/agent")


@pytest.mark.parametrize("spec", ["ollama/llama3.1:8b", "hosted_vllm/m", "bedrock/m", URL])
def test_a_model_that_needs_no_key_variable_connects_without_one(spec):
    assert connect(spec, params={"max_tokens": 9, "stop_token_ids": [2]}).spec == spec


@pytest.mark.parametrize(
    "params",
    [
        *({name: "hunter2"} for name in ("api_key", "API-Key", "aws_session_token")),
        *({name: "hunter2"} for name in ("messages", "tools", "model", "stream", "api_base")),
        {"extra_headers": {"x-auth": "hunter2"}},
        {"extra_body": {"model": "hunter2"}},
        {"mock_response": "hunter2"},
        {"temperature": float("nan")},
    ],
    ids=lambda params: next(iter(params)),
)
def test_a_secret_or_reserved_parameter_is_refused_without_its_value(params):
    with pytest.raises(InputError) as caught:
        connect(URL, params=params)
    assert "hunter2" not in str(caught.value)


def test_a_setting_of_litellm_is_no_parameter():
    with pytest.raises(InputError, match="'ssl_verify' is not a sampling parameter"):
        connect("hosted_vllm/m", params={"ssl_verify": False})


@pytest.mark.parametrize("limit", [{"retries": -1}, {"timeout": 0}])
def test_an_impossible_limit_is_refused(limit):
    with pytest.raises(InputError, match=next(iter(limit))):
        connect(URL, **limit)


async def test_openais_key_goes_only_to_its_own_origin(provider, monkeypatch):
    with Provider() as other:
        other.key = None
        for server in (provider, other):
            server.script("agent", "Hi")
            await connect(server.spec("url", "agent")).ask(said("Hello"))
        monkeypatch.setenv("INSITU_API_KEY", "own-key\n")
        model = connect(other.spec("url", "agent"))
        await model.ask(said("Hello"))
    assert provider.requests[0].headers["authorization"] == f"Bearer {provider.key}"
    assert [r.headers.get("authorization") for r in other.requests] == [None, "Bearer own-key"]
    assert "own-key" not in f"{model!r}"


def test_a_key_that_cannot_be_sent_names_its_variable(monkeypatch):
    monkeypatch.setenv("INSITU_API_KEY", "“pasted”")
    with pytest.raises(InputError, match="INSITU_API_KEY holds a character"):
        connect(URL)
