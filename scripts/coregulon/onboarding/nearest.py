"""Say what a file that was not recognised is nearest to, and what would settle it."""

from coregulon.errors import InputError
from coregulon.formats.cells import filled
from coregulon.formats.gene_rows import gene_rows
from coregulon.formats.known import GROUPS
from coregulon.formats.numbers import is_number
from coregulon.formats.table import TableFile
from coregulon.onboarding.recognise import role_by_words


def why_unknown(opened: TableFile) -> InputError:
    file = opened.file
    try:
        if (found := gene_rows(opened)) is None:
            return opened.unrecognised(
                "it has no table of values, and no column of the study's genes or samples",
                "If it describes the samples, give it as `samples: "
                f"{{path: {file.name}, columns: {{sample: A header, phenotype: Another}}}}`.",
            )
        role = role_by_words(opened)
    except InputError as error:
        return error
    genes = found.gene_columns[0]
    others = [at for at in range(len(found.header)) if at != genes]
    texts = [at for at in others if not all(map(is_number, filled(found.column(at))))]
    grouping = [at for at in texts if 2 * len(set(found.column(at))) <= len(found.rows)]
    start = f"it has genes in the column {found.title(genes)}, but "
    if not texts:
        return file.error(f"{start}no samples' values and no groups beside them.")
    role = role or ("functions" if grouping else "genes")
    named = {"gene": genes, GROUPS.get(role, "name"): (grouping or texts)[0]}
    columns = ", ".join(f"{ours}: {found.header[at] or ours}" for ours, at in named.items())
    kinds = ", ".join(f"`{kind}` takes `{group}`" for kind, group in GROUPS.items() if kind != role)
    return file.error(
        f"{start}what it says of them is not clear. It is nearest to "
        f"`{role}: {{path: {file.name}, columns: {{{columns}}}}}`"
        f"{'' if any(found.header) else ', once it has such headers'}; {kinds}."
    )
