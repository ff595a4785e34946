"""python -m training DATA [LANGUAGE...]"""

import argparse
from pathlib import Path

from robot.mind.understanding.classifier import weights_file
from training import rows
from training.lessons import from_rows, from_templates
from training.weights import learn


def train(data: Path, language: str) -> None:
    public = rows.read(data / f"by_skill_{language}.jsonl")
    allowed = [row for row in public if not rows.is_held_out(row["text"], language)]
    lessons = [*from_rows(allowed, language), *from_templates(language)]
    print(f"{language}: {len(allowed)} public rows, {len(lessons) - len(allowed)} drawn sentences")
    for skill, weights in learn(lessons, language).items():
        file = weights_file(skill, language)
        weights.save(file)
        print(f"  {skill}: {file.stat().st_size / 1000:.0f} kB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write each skill's guesses.npz.")
    parser.add_argument("data", type=Path, help="the folder of by_skill_en.jsonl and its like")
    parser.add_argument("languages", nargs="*", default=rows.LANGUAGES)
    options = parser.parse_args()
    for language in options.languages:
        train(options.data, language)


if __name__ == "__main__":
    main()
