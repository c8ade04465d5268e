"""Papers for the four readings of the manual, and their marking.

python -m tests.bench.reading set CASTS SEED FOLDER    CASTS has the options of one chase on each line
python -m tests.bench.reading mark FOLDER              once readers have answered each X.md in X.json
"""

import json
import re
import shlex
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from string import ascii_uppercase


def record_of(options, seed):
    command = [sys.executable, "-m", "playaid", "chase", *shlex.split(options)]
    command += ["--seed", seed, "--format", "json", "-o", "-"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def steps_in(record, passage):
    events = (e for number in passage["rounds"] for e in record["rounds"][number - 1]["events"])
    return sum(e["after"] - e["before"] for e in events if e["event"] == "marker")


def set_papers(casts, seed, folder):
    rows = [row for row in Path(casts).read_text(encoding="utf-8").splitlines() if row.startswith("-")]
    papers, key, random = {"edit": [], "order": [], "dice": []}, {}, Random(seed)
    for number, options in enumerate(rows, 1):
        record = record_of(options, f"{seed}-{number}")
        texts, heading = [passage["text"] for passage in record["story"]], f"## Chase {number}"
        papers["edit"] += [heading, f"Cast and scene: {options}", *texts]
        middle = list(range(1, len(texts) - 1))
        random.shuffle(middle)
        letters = dict(zip(middle, (a + b for a in ("", "A") for b in ascii_uppercase), strict=False))
        papers["order"] += [heading, f"(first) {texts[0]}", *(f"({letters[n]}) {texts[n]}" for n in middle)]
        papers["order"].append(f"(last) {texts[-1]}")
        fates = {leave["who"]: leave["fate"] == "escaped" for leave in record["fates"]}
        asked = random.choice(middle) if record["system"] == "lead" and middle else None
        papers["dice"] += [heading, *(f"({n}) {text}" for n, text in enumerate(texts))]
        papers["dice"].append(f"Did each of these get away? {list(fates)}")
        if asked:
            papers["dice"].append(
                f"Over paragraph {asked} as a whole, is the gap wider, narrower or the same?"
            )
            steps = steps_in(record, record["story"][asked])
            fates["gap"] = "wider" if steps > 0 else "narrower" if steps else "same"
        key[number] = {"order": [letters[n] for n in sorted(middle)], "dice": fates}
        key[number]["sentences"] = len(re.findall(r"[.!?]”?(?: [“A-Z]|$)", " ".join(texts)))
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, paragraphs in papers.items():
        Path(folder, f"{name}.md").write_text("\n\n".join(paragraphs), encoding="utf-8")
    Path(folder, ".key.json").write_text(json.dumps(key), encoding="utf-8")


def mark(folder):
    key, order, dice = (json.loads(Path(folder, f"{n}.json").read_bytes()) for n in (".key", "order", "dice"))
    pairs = [pair in pairwise(order[n]) for n in key for pair in pairwise(key[n]["order"])]
    answers = [dice[n].get(question) == answer for n in key for question, answer in key[n]["dice"].items()]
    faults = json.loads(Path(folder, "edit.json").read_bytes()).values()
    edits, sentences = sum(map(len, faults)), sum(entry["sentences"] for entry in key.values())
    print(f"To edit: {edits} of {sentences} sentences. Clean: {sum(not f for f in faults)} of {len(faults)}.")
    print(f"Neighbouring pairs: {sum(pairs)} of {len(pairs)}. The dice: {sum(answers)} of {len(answers)}.")


if __name__ == "__main__":
    {"set": set_papers, "mark": mark}[sys.argv[1]](*sys.argv[2:])
