"""Mines source code: manifest → sources → shards of token sequences → counts."""
