"""The fields that site/parts/rules.html puts in a form."""

from hangman.runs.rule_choice import RuleChoice
from hangman.ui.views.markup import View, marked


def rule_fields(form: str, rules: RuleChoice) -> View:
    return {
        f"{form}-lives": marked(value=str(rules.lives or "")),
        f"{form}-gallows": marked(checked=rules.draw_gallows),
        f"{form}-sudden-death": marked(checked=rules.sudden_death),
    }
