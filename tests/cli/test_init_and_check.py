from pathlib import Path

import pandas as pd
import pytest

from coregulon.cli.main import main
from coregulon.study_file.load import load_study_file
from tests.saved_forms import workbook
from tests.workflow.paper_files import served_files
from tools.simulated_study import Size, write_study


@pytest.fixture
def folder(tmp_path, monkeypatch):
    write_study(tmp_path / "my data", Size(replicates=2)).unlink()
    monkeypatch.chdir(tmp_path)
    return tmp_path / "my data"


def check_every_analysis():
    study = Path("study.yaml")
    study.write_text(study.read_text("utf-8").replace("analyses:", "# analyses:"), "utf-8")
    main(["check", "study.yaml"])


def test_init_recognises_files_by_content_and_check_accepts_its_draft(folder, capsys):
    roles = {}
    for number, path in enumerate(sorted(folder.iterdir())):
        roles[path.stem] = path.rename(folder / f"file #{number}.txt").name
    (folder / "notes.txt").write_text("Remember to order primers.")
    main(["init", str(folder), "--name", "été: 2", "--organism", "null"])
    study = load_study_file({"study": "study.yaml"})
    (source,) = study.sources.values()
    assert source["matrix"][0]["path"].endswith(roles.pop("log2"))
    assert source["samples"]["path"].endswith(roles.pop("samples"))
    for kind, name in roles.items():
        assert [file["path"] for file in study.annotation[kind]] == [f"my data/{name}"]
    assert {"contrasts", "regulators", "activity"} <= set(study.analyses)
    assert not {"classification", "robustness", "multimm", "validation"} & set(study.analyses)
    assert (study.name, study.organism) == ("été-2", "null")
    assert study.settings["classification"]["min_replicates"] == 2
    check_every_analysis()
    shown = capsys.readouterr().out
    assert "Left out: " in shown
    assert "classification: 30 pairs of conditions in 2 series" in shown


def test_counts_for_each_sample_and_a_sheet_from_excel(folder, capsys):
    counts = (2 ** pd.read_csv(folder / "log2.tsv", sep="\t", index_col=0)).round().astype(int)
    for sample in counts.columns[:4]:
        counts[sample].to_csv(f"{sample}.htseq", sep="\t", header=False)
    rows = [["Sample", "Condition"], *zip(counts.columns, "aabb", strict=False)]
    (folder.parent / "sheet.xlsx").write_bytes(workbook(Samples=rows))
    main(["init", ".", str(folder / "genes.tsv")])
    check_every_analysis()
    shown = capsys.readouterr().out
    assert "240 genes × 4 samples, recognised as raw counts" in shown
    assert "predicted from strand and distance" in shown
    assert "classification: 1 pairs" in shown


def test_init_never_overwrites(folder):
    main(["init", str(folder)])
    with pytest.raises(SystemExit, match="exists already"):
        main(["init", str(folder)])


def test_check_lists_every_fault_at_once(folder, capsys):
    main(["init", str(folder)])
    with (folder / "log2.tsv").open("a") as matrix:
        matrix.write("late" + "\t1" * 23 + "\thigh\n")
    with (folder / "samples.tsv").open("a") as sheet:
        sheet.write("s0_p0_r0\tseries0\tother\n")
    (folder / "operons.tsv").write_text("")
    (folder / "regulation.tsv").unlink()
    with pytest.raises(SystemExit) as stop:
        main(["check", "study.yaml"])
    wrong = capsys.readouterr().out.partition("Wrong")[2]
    assert stop.value.code == 1
    for fault in "line 242: 'high'", "also on line 2", "the file is empty", "there is no file":
        assert fault in wrong


def test_check_names_what_has_yet_to_be_downloaded(folder, capsys):
    main(["check", "precise"])
    assert "log_tpm.csv" in capsys.readouterr().out.partition("Not checked")[2]


def test_geo_files_and_chips_are_recognised_and_checked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = served_files()
    for ending in "GSE33147_family.soft.gz", "GSE33147_RAW.tar", "ecoliasv2cdf_2.18.0.tar.gz":
        (content,) = (content for address, content in files.items() if address.endswith(ending))
        (tmp_path / ending).write_bytes(content)
    main(["init", "."])
    (source,) = load_study_file({"study": "study.yaml"}).sources.values()
    assert {"geo", "cel", "cdf"} <= source.keys()
    check_every_analysis()
    assert "classification: 6 pairs" in capsys.readouterr().out


def test_one_workbook_with_notes_values_and_samples(folder, capsys):
    values = pd.read_csv(folder / "log2.tsv", sep="\t").iloc[:, :5]
    values = pd.concat([values, values.assign(gene="more_" + values["gene"])])
    sheets = {
        "About": [["Sequenced", "in"], ["year", 2020]],
        "Values": [list(values), *values.to_numpy().tolist()],
        "Samples": [
            ["sample", "group", "rep"],
            *zip(values.columns[1:], "aabb", "1212", strict=True),
        ],
    }
    (folder.parent / "all.xlsx").write_bytes(workbook(**sheets))
    main(["init", "all.xlsx"])
    check_every_analysis()
    assert "classification: 1 pairs" in capsys.readouterr().out
    (folder.parent / "two.xlsx").write_bytes(workbook(TPM=sheets["Values"], **sheets))
    main(["init", "two.xlsx", "--output", "two.yaml"])
    with pytest.raises(SystemExit):
        main(["check", "two.yaml"])
    assert "several sheets could be meant (TPM, Values)" in capsys.readouterr().out


def test_a_file_name_in_another_encoding_is_refused(folder):
    with pytest.raises(SystemExit, match="not in this system's encoding"):
        main(["init", "z\udce4hlung.csv"])


def test_init_takes_a_feature_table_for_genes(folder, capsys):
    rows = ["# feature|class|genomic_accession|start|end|strand|name|symbol|locus_tag"]
    for at in range(1, 9):
        place = f"NC_1|{at}00|{at}90|+"
        rows += [f"gene|protein_coding|{place}||abc{at}|x{at}"]
        rows += [f"CDS|with_protein|{place}|a kinase|abc{at}|x{at}"]
    (folder / "features.txt").write_text("\n".join(rows).replace("|", "\t"))
    main(["init", str(folder / "log2.tsv"), str(folder / "features.txt")])
    assert "features.txt: genes\n" in capsys.readouterr().out
