import pytest

from twenty48_web.build.files import SiteError
from twenty48_web.build.options import SiteOptions
from twenty48_web.build.page import content_security_policy


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("contact_url", "javascript:alert(1)"),
        ("contact_url", "example.org/issues"),
        ("source_url", "javascript:alert(1)"),
        ("contact_url", "https://"),
        ("contact_url", "https://[broken"),
        ("privacy_url", "javascript:alert(1)"),
        ("ad_client", "pub-123"),
        ("ad_client", 'ca-pub-1"><script>'),
        ("name", ""),
        ("name", "A name that is far too long for an icon"),
        ("name", "Two\nlines"),
        ("name", "Top {score}"),
        ("name", "Caf\udce9"),
        ("site_url", "https://example.org/\x1b[31m"),
        ("contact_url", "mailto:caf\udce9@example.org"),
        ("site_url", "mailto:me@example.org"),
        ("site_url", "https://example.org/a b"),
    ],
)
def test_a_bad_option_is_named(option: str, value: str) -> None:
    with pytest.raises(SiteError) as refusal:
        SiteOptions(**{option: value})
    assert repr(value) in str(refusal.value)


@pytest.mark.parametrize("address", ["https://example.org/issues?new", "mailto:me@example.org"])
def test_a_contact_can_be_a_page_or_a_mailbox(address: str) -> None:
    assert SiteOptions(contact_url=address).contact_url == address


def test_only_ads_open_the_policy_to_other_origins() -> None:
    policy = content_security_policy(["go()"], "a{}", ads=False)
    assert policy.startswith("default-src 'none'") and "https:" not in policy
    assert content_security_policy(["go()"], "a{}", ads=True) == "object-src 'none'; base-uri 'none'"
