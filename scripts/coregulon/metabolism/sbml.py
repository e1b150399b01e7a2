"""Read an SBML or JSON model with COBRApy."""

import ast
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import cobra
from cobra.io.sbml import CobraSBMLError
from cobra.util import linear_reaction_coefficients

from coregulon.errors import InputError, examples
from coregulon.formats.input_file import InputFile
from coregulon.formats.text import read_start, read_text
from coregulon.identifiers import Resolver
from coregulon.metabolism.gene_rules import Rule
from coregulon.metabolism.network import Network
from coregulon.notes import note


def packaged_model(name: str) -> InputFile:
    """A model's file inside the cobra package. `load_model` could turn to the network."""
    files = Path(cobra.__file__).with_name("data").glob("*.xml.gz")
    models = {file.name.removesuffix(".xml.gz"): file for file in sorted(files)}
    for known, file in models.items():
        if known.casefold() == name.casefold():
            return InputFile(str(file))
    raise InputError(
        f"validation.cobra_model: COBRApy comes with {examples(models)}, and not with {name!r}. "
        "Give any other model's SBML or JSON file as validation.model."
    )


def read_study_model(own: Mapping[str, Any] | None, packaged: str, resolver: Resolver) -> Network:
    file = InputFile(**own) if own else packaged_model(packaged)
    return as_network(read_model(file), resolver, file.name)


def read_model(file: InputFile) -> cobra.Model:
    if read_start(file.path).lstrip().startswith(b"{"):
        text = read_text(file.path)
        try:
            return cobra.io.from_json(text)
        except (ValueError, KeyError, TypeError) as error:
            raise file.error(f"COBRApy cannot read it as a JSON model ({error}).") from error
    try:
        return cobra.io.read_sbml_model(file.path)
    except CobraSBMLError as error:
        raise file.error(
            "COBRApy cannot read it as SBML. Check it with cobra.io.validate_sbml_model, or "
            "convert a MATLAB model with cobra.io.write_sbml_model."
        ) from error


def as_network(model: cobra.Model, resolver: Resolver, subject: str) -> Network:
    if not (objective := linear_reaction_coefficients(model)):
        raise InputError(f"{subject}: the model has no objective. Set it to the biomass reaction.")
    names = [(gene.id, gene.name) for gene in model.genes]
    ours = resolver.translate(names, subject, one_to_one=True)
    renamed = {theirs: gene for (theirs, _), gene in zip(names, ours, strict=True)}
    sign = 1 if model.objective_direction == "max" else -1
    note("input", subject, f"{len(model.reactions):,} reactions and {len(names):,} genes.")
    return Network(
        stoichiometry={
            reaction.id: {part.id: amount for part, amount in reaction.metabolites.items()}
            for reaction in model.reactions
        },
        bounds={reaction.id: reaction.bounds for reaction in model.reactions},
        objective={reaction.id: sign * weight for reaction, weight in objective.items()},
        uptake_signs={reaction.id: -1 if reaction.reactants else 1 for reaction in model.exchanges},
        rules={
            reaction.id: _rule(reaction.gpr.body, renamed)
            for reaction in model.reactions
            if reaction.genes
        },
    )


def _rule(node: ast.expr, renamed: Mapping[str, str]) -> Rule:
    if isinstance(node, ast.BoolOp):
        join = "and" if isinstance(node.op, ast.And) else "or"
        return [join, *(_rule(part, renamed) for part in node.values)]
    return renamed[ast.unparse(node)]
