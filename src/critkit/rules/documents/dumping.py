"""Writes plain values as YAML, laid out as the shipped rule files are."""

import re
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _mapping(dumper: _Dumper, mapping: dict[str, Any]) -> yaml.MappingNode:
    """A table's row goes on one line."""
    return dumper.represent_mapping("tag:yaml.org,2002:map", mapping.items(), True if "roll" in mapping else None)


def _text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    """Rule files read `6`, `yes` and `on` as text anyway, so they need no quotes."""
    kind = "int" if re.fullmatch("-?[1-9][0-9]*|0", text) else "bool" if text in ("yes", "no", "on") else "str"
    return dumper.represent_scalar(f"tag:yaml.org,2002:{kind}", text)


_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(str, _text)


def as_yaml(value: Any, flow: bool = False) -> str:
    return yaml.dump(value, Dumper=_Dumper, default_flow_style=flow, sort_keys=False, allow_unicode=True, width=10**9)


class _Unquoted(yaml.SafeDumper):
    """critkit reads every scalar as text, so `yes` and `5` need no quotation marks."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012


def as_typed(value: Any, width: int | None = None) -> str:
    """In brackets, as a GM would type it into a box."""
    return yaml.dump(value, Dumper=_Unquoted, default_flow_style=True, sort_keys=False, allow_unicode=True, width=width)
