"""FRENZY's questions: `odds template`, `odds duel` and `simulate battle`."""

import click

template = click.Command("template")
duel = click.Command("duel")
battle = click.Command("battle")
