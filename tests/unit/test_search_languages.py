"""Accents, word endings and small words in the languages that have a stemmer."""

import pytest
from search_engine import running_search, search_files
from support import small_project

pytestmark = pytest.mark.downloads

#: By language, each rule's text and the queries that must find it first, with no word lacking.
RULES = {
    "de": {
        "Die Städte sind befestigt.": ["Stadt", "staedte", "befestigte Stadt"],
        "Flüsse verdoppeln die Bewegungskosten.": [
            "Fluss",
            "Fluß",
            "was sind die Kosten am Fluss",
            "bewegungen",
        ],
        "Aufklärung geht jedem Angriff voraus.": ["aufklaerung", "aufklarung", "Angriffe", "des Angriffs"],
    },
    "fr": {
        "L’unité attaquée recule.": ["unites", "attaquer", "l'attaque des unités", "reculent"],
        "Déplacer les chevaux coûte deux points.": [
            "cheval",
            "deplacees",
            "déplacement",
            "combien coute un cheval",
        ],
    },
    "es": {
        "Las posiciones fortificadas resisten.": [
            "posición",
            "posicion",
            "fortificar",
            "la posicion fortificada",
        ],
        "La caballería atacó el cañón.": [
            "caballeria",
            "atacar",
            "cañones",
            "puedo atacar con la caballeria",
        ],
    },
    "it": {
        "Le unità attaccano dall’altura.": ["unita", "attacco", "attaccare", "alture"],
        "Il rifornimento attraversa i boschi.": ["bosco", "rifornimenti", "posso attraversare il bosco"],
    },
}


def project_in(language, folder, texts):
    rules = "".join(f"\n1.{number} {text}\n" for number, text in enumerate(texts, 1))
    site = f"title: Club\nlanguage: {language}\n"
    return small_project(folder, {"rules_data/site.yaml": site, "content/g/rules.md": f"# R\n{rules}"})


@pytest.mark.parametrize("language", RULES)
def test_a_word_is_found_by_its_other_forms_and_without_its_accents(tmp_path, language):
    rules, missed = RULES[language], []
    with running_search(project_in(language, tmp_path, rules), tmp_path / "site") as search:
        for number, queries in enumerate(rules.values(), 1):
            for query in queries:
                firsts = [(hit["url"], hit["lacks"]) for hit in search.hits(query)[:1]]
                if firsts != [(f"g/rules/rules/#1.{number}", [])] or search.reply(query)["guessed"]:
                    missed.append(query)
    assert missed == []


@pytest.mark.parametrize(
    ("language", "stemmers"), [("en", []), ("ja", []), ("de-AT", ["search/stemmer-de.js"])]
)
def test_a_site_has_only_its_own_stemmer_and_its_licence(tmp_path, language, stemmers):
    files = search_files(project_in(language, tmp_path, []))
    assert [path for path in files if path.endswith(".js")] == stemmers
    assert (b"Apache License" in files["search/notices.txt"]) == bool(stemmers)
