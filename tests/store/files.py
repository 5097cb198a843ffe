import sqlite3
from contextlib import closing


def sql(path, statement, *parameters):
    """Runs a statement as another program would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, parameters).fetchall()
