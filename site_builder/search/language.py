"""What search has to know about the site's language. A site ships that of its own language alone."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class SearchLanguage:
    #: Words that a question has but its answer need not have. "Not" and "no" are never among them.
    small_words: str = ""
    #: Words that a player may put before a rule's number.
    rule_words: str = ""
    #: Whether Snowball's stemmer for it is shipped. English endings are known to the script itself.
    has_stemmer: bool = False
    #: Whether it joins words, so that one is also looked for inside others.
    has_compounds: bool = False
    #: What players type for a letter that their keyboard lacks.
    spellings: dict[str, str] = field(default_factory=dict)


LANGUAGES = {
    "en": SearchLanguage(
        "a an the of to in into on onto at by for from with as and or per v vs versus i my me we you it its "
        "this that there is are am be was do does did can could may must should will would have has get "
        "what which who when where why how much many mean means if "
        "happen happens happened still around about also just really ever anymore need needs want able "
        "allowed possible gets got so then than them they their he his him she her our your were been "
        "being had some someone something anything whose whats hows ok okay please "
        "while during whether one any each every more another other",
        "rule rules case section chapter",
    ),
    "de": SearchLanguage(
        "der die das den dem des ein eine einen einem einer eines von vom zu zum zur in im ins an am auf "
        "aus bei für mit nach durch und oder pro gegen vs ich man es mein meine ist sind wird werden hat "
        "kann darf muss was wer wann wo wie viel viele welche welcher welches wenn",
        "regel fall abschnitt kapitel",
        has_stemmer=True,
        has_compounds=True,
        spellings={"ae": "ä", "oe": "ö", "ue": "ü"},
    ),
    "fr": SearchLanguage(
        "le la les l un une des du de d à au aux en dans sur par pour avec et ou contre vs je j on il mon "
        "ma mes ce c se s t est sont peut peux puis doit que qu qui quoi quel quelle quand où comment "
        "combien si",
        "règle section chapitre",
        has_stemmer=True,
    ),
    "es": SearchLanguage(
        "el la los las lo un una unos unas de del a al en por para con desde y o contra vs yo mi mis se es "
        "son hay puede puedo debe que qué quién cuál cuándo dónde cómo cuánto cuánta cuántos cuántas si",
        "regla sección capítulo",
        has_stemmer=True,
    ),
    "it": SearchLanguage(
        "il lo la i gli le l un uno una di d del dello della dell dei degli delle a al allo alla all ai da "
        "dal dalla dall in nel nello nella nell nei su sul sulla sull per con e o contro vs io mio mia si è "
        "sono può posso deve che cosa chi quale quando dove come quanto quanta quanti quante se",
        "regola sezione capitolo",
        has_stemmer=True,
    ),
}


def stemmer_code(tag: str) -> str:
    """The stemmer's language for a tag such as de-AT, or "" if none is shipped."""
    code = _code(tag)
    return code if code in LANGUAGES and LANGUAGES[code].has_stemmer else ""


def language_settings(tag: str) -> dict[str, Any]:
    """As engine/language.js takes them."""
    language = LANGUAGES.get(_code(tag), SearchLanguage())
    return {
        "smallWords": language.small_words,
        "ruleWords": language.rule_words,
        "stemmer": f"stemmer-{_code(tag)}.js" if language.has_stemmer else "",
        "hasCompounds": language.has_compounds,
        "spellings": language.spellings,
    }


def _code(tag: str) -> str:
    return tag.partition("-")[0].lower()
