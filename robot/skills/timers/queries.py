"""One row of `entries`, by its id."""

import sqlite3

from robot.skills.timers.rows import Row


def find(connection: sqlite3.Connection, id: int) -> Row | None:
    query = "SELECT * FROM entries WHERE id = ? AND finished_at IS NULL"
    row = connection.execute(query, (str(id),)).fetchone()  # as text, any number fits
    return dict(row) if row else None


def insert(connection: sqlite3.Connection, row: Row) -> Row:
    columns, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    query = f"INSERT INTO entries ({columns}) VALUES ({marks}) RETURNING *"
    return dict(connection.execute(query, row).fetchall()[0])


def update(connection: sqlite3.Connection, id: int, columns: Row) -> Row:
    settings = ", ".join(f"{name} = :{name}" for name in columns)
    query = f"UPDATE entries SET {settings} WHERE id = :id RETURNING *"
    return dict(connection.execute(query, {**columns, "id": id}).fetchall()[0])


def delete(connection: sqlite3.Connection, id: int) -> None:
    connection.execute("DELETE FROM entries WHERE id = ?", (id,))
