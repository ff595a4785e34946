import sys

import typer

from robot.kit.cli import chosen_file


def init(context: typer.Context) -> None:
    """Write a commented settings file. In a terminal, ask for language, devices and model."""
    from robot.admin.env_file import save_key
    from robot.admin.extras import install_japanese
    from robot.admin.interview import interview
    from robot.admin.pause import daemon_paused
    from robot.admin.server_keys import keyed_servers
    from robot.admin.settings_file import save_settings
    from robot.core.folders import user_settings_file
    from robot.core.settings import Settings
    from robot.core.settings.load import load, settings_files

    def in_force() -> Settings:
        return load([file for file in settings_files(chosen) if file.exists()])

    chosen = chosen_file(context)
    path = chosen or user_settings_file()
    settings = in_force()
    if sys.stdin.isatty():
        # A device that the daemon holds is missing from the list, and it restarts with the answers.
        with daemon_paused(settings):
            answers = interview(settings)
            save_settings(path, answers.changes)
            print()
            in_use = {s.key_name: s.name_in_use for s in keyed_servers(in_force()).values()}
            for usual, key in answers.keys.items():
                name = in_use.get(usual, usual)
                print(f"The key is in {save_key(key, name)}, as {name}")
            print(f"Your settings are in {path}")
            install_japanese(in_force())
    elif path.exists():
        print(f"{path} exists, and is unchanged. Edit it, or run `robot init` in a terminal.")
        install_japanese(settings)
        return
    else:
        save_settings(path, {})
        print(f"Your settings are in {path}")
        install_japanese(settings)
    print("Next: `robot models fetch`, then `robot doctor`. With no servos, `robot doctor --mock`.")
