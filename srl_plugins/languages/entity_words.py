"""The words that the rules of `entities` look for. Each is in lower case."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from srl_plugins.languages.fact_words import Words


@dataclass(frozen=True)
class EntityWords:
    # The pronouns that are linked, each with its class. An entity has pronouns of one class.
    pronouns: Mapping[str, str] = field(default_factory=dict)
    # The classes that only a person has, and the titles that show one.
    personal: Words = frozenset()
    titles: Mapping[str, str] = field(default_factory=dict)
    # Offices and ranks, which are no names, and the words that grade one: `deputy`.
    offices: Words = frozenset()
    ranks: Words = frozenset()
    # Those offices and titles that are also people's names.
    surnames: Words = frozenset()
    # They name a part of a place: `northern`.
    regions: Words = frozenset()
    # Nouns for many people that do not look plural: `police`.
    crowds: Words = frozenset()
    # Relatives, who may share a surname.
    kin: Words = frozenset()
    # Every form of the verbs by which a speaker speaks, or goes on speaking.
    sayings: Words = frozenset()
    # The classes by which an organization is referred to, and no group of people.
    impersonal: Words = frozenset()
    # What speakers call themselves, and their group.
    selves: Words = frozenset()
    groups: Words = frozenset()
    # They join the words of one name: `Bank of England`.
    name_links: Words = frozenset()
    # A company's name is the same without one: `Ltd`.
    legal_forms: Words = frozenset()
    # Nouns for an organization that was just named: `the company`.
    bodies: Words = frozenset()
    # They are in the names of organizations that none of those nouns would mean.
    authorities: Words = frozenset()
    # They may come before a term that is being defined: `hereinafter the "Owner"`.
    definers: Words = frozenset()
    # The names of days and months, which are no entities.
    calendar: Words = frozenset()
