"""A household's typed requests, with no model, judged by what then holds.

The rows are model-written and model-labelled, without sight of the robot's sentences. Tune nothing
on them. Each starts from an empty robot in Tokyo, at 10:00 on Wednesday 2026-12-30.
"""
