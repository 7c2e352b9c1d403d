"""The languages that the game speaks, and how a browser's or a system's tag finds one."""

from collections.abc import Iterable
from typing import NamedTuple

ENGLISH = "en"


class Language(NamedTuple):
    code: str
    name: str
    rtl: bool = False


LANGUAGES = {
    language.code: language
    for language in (
        Language("id", "Bahasa Indonesia"),
        Language("ms", "Bahasa Melayu"),
        Language("cs", "Čeština"),
        Language("da", "Dansk"),
        Language("de", "Deutsch"),
        Language("en", "English"),
        Language("es", "Español"),
        Language("fil", "Filipino"),
        Language("fr", "Français"),
        Language("it", "Italiano"),
        Language("sw", "Kiswahili"),
        Language("hu", "Magyar"),
        Language("nl", "Nederlands"),
        Language("nb", "Norsk bokmål"),
        Language("pl", "Polski"),
        Language("pt", "Português"),
        Language("ro", "Română"),
        Language("sk", "Slovenčina"),
        Language("fi", "Suomi"),
        Language("sv", "Svenska"),
        Language("vi", "Tiếng Việt"),
        Language("tr", "Türkçe"),
        Language("el", "Ελληνικά"),
        Language("bg", "Български"),
        Language("ru", "Русский"),
        Language("uk", "Українська"),
        Language("he", "עברית", rtl=True),
        Language("ur", "اردو", rtl=True),
        Language("ar", "العربية", rtl=True),
        Language("fa", "فارسی", rtl=True),
        Language("mr", "मराठी"),
        Language("hi", "हिन्दी"),
        Language("bn", "বাংলা"),
        Language("pa", "ਪੰਜਾਬੀ"),
        Language("gu", "ગુજરાતી"),
        Language("ta", "தமிழ்"),
        Language("te", "తెలుగు"),
        Language("th", "ไทย"),
        Language("ko", "한국어"),
        Language("ja", "日本語"),
        Language("zh-Hans", "简体中文"),
        Language("zh-Hant", "繁體中文"),
    )
}

# Babel's own negotiation misses the Chinese regions and the retired codes.
ALIASES = {code.lower(): code for code in LANGUAGES} | {
    "zh": "zh-Hans",
    "zh-tw": "zh-Hant",
    "zh-hk": "zh-Hant",
    "zh-mo": "zh-Hant",
    "iw": "he",
    "in": "id",
    "tl": "fil",
    "no": "nb",
    "nn": "nb",
}


def _subtags(tag: str) -> list[str]:
    """Of `pt-BR`, `de-DE-u-co-phonebk` or `zh_TW.UTF-8`, up to any extension."""
    subtags = tag.partition(".")[0].partition("@")[0].replace("_", "-").lower().split("-")
    return subtags[: next((at for at, subtag in enumerate(subtags) if len(subtag) == 1), len(subtags))]


def match_language(tag: str) -> str | None:
    subtags = _subtags(tag)
    prefixes = ("-".join(subtags[:length]) for length in range(len(subtags), 0, -1))
    return next((ALIASES[prefix] for prefix in prefixes if prefix in ALIASES), None)


def negotiate(tags: Iterable[str]) -> str:
    """The first of `tags` that the game speaks, else English."""
    return next(filter(None, map(match_language, tags)), ENGLISH)


def region_for(code: str, tags: Iterable[str]) -> str:
    """The region that `tags` give for this language, else any that they give, else ""."""
    for tag in sorted(tags, key=lambda tag: match_language(tag) != code):
        for subtag in _subtags(tag)[1:]:
            if len(subtag) == 2 or (len(subtag) == 3 and subtag.isdigit()):
                return subtag.upper()
    return ""


def babel_name(code: str) -> str:
    return code.replace("-", "_")
