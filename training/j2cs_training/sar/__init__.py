"""SAR (Bui, Yu and Jiang, 2019): usage vectors for each language, and a rotation from Java's onto .NET's."""
