using System;
using System.Collections.Generic;
using System.Data;
using System.Data.Common;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace J2cs;

/// <summary>What JDBC remembers in its connections, statements and result sets, and ADO.NET leaves to the program.</summary>
public static class Jdbc
{
    private static readonly ConditionalWeakTable<DbConnection, JdbcSession> Sessions = [];

    private static readonly ConditionalWeakTable<DbCommand, JdbcStatement> Statements = [];

    private static readonly ConditionalWeakTable<DbDataReader, DbCommand> Origins = [];

    private static readonly ConditionalWeakTable<DbDataReader, object> LastRead = [];

    /// <summary>An open connection from a provider that is registered with DbProviderFactories.</summary>
    public static DbConnection Open(string provider, string connectionString, string? user = null, string? password = null)
    {
        var connection = DbProviderFactories.GetFactory(provider).CreateConnection()!;
        connection.ConnectionString = user == null ? connectionString
            : new DbConnectionStringBuilder { ConnectionString = connectionString, ["User ID"] = user, ["Password"] = password }.ConnectionString;
        connection.Open();
        return connection;
    }

    /// <summary>The connection's transaction and its settings.</summary>
    public static JdbcSession SessionOf(DbConnection connection) => Sessions.GetValue(connection, key => new(key));

    /// <summary>The command's open reader and its batch.</summary>
    public static JdbcStatement StateOf(DbCommand command) => Statements.GetValue(command, key =>
    {
        var state = new JdbcStatement();
        key.Disposed += (_, _) => state.Reader?.Dispose();
        return state;
    });

    /// <summary>A command with the parameters @p1, @p2 and so on for each ? outside quotes and comments.</summary>
    public static DbCommand Prepared(this DbConnection connection, string sql)
    {
        var command = connection.CreateCommand();
        command.CommandText = Regex.Replace(sql, """'[^']*'|"[^"]*"|`[^`]*`|--.*|/\*[\s\S]*?\*/|\?\??""", found =>
        {
            if (found.Value != "?")
            {
                return found.Value == "??" ? "?" : found.Value;
            }
            var parameter = command.CreateParameter();
            parameter.ParameterName = $"@p{command.Parameters.Count + 1}";
            command.Parameters.Add(parameter);
            return parameter.ParameterName;
        });
        return command;
    }

    /// <summary>The command, with that SQL.</summary>
    public static DbCommand WithText(this DbCommand command, string sql)
    {
        StateOf(command).Reader?.Dispose();
        command.CommandText = sql;
        return command;
    }

    /// <summary>executeQuery.</summary>
    public static DbDataReader Query(this DbCommand command)
    {
        var reader = StateOf(command).Reader = Readied(command).ExecuteReader();
        Origins.AddOrUpdate(reader, command);
        return reader;
    }

    /// <summary>executeUpdate.</summary>
    public static int Update(this DbCommand command) => StateOf(command).Count = Math.Max(Readied(command).ExecuteNonQuery(), 0);

    /// <summary>execute: whether the statement gave rows.</summary>
    public static bool RunAny(this DbCommand command)
    {
        var reader = command.Query();
        if (reader.FieldCount > 0)
        {
            return true;
        }
        reader.Close();
        StateOf(command).Count = Math.Max(reader.RecordsAffected, 0);
        return false;
    }

    /// <summary>getResultSet.</summary>
    public static DbDataReader? CurrentRows(this DbCommand command) => StateOf(command).Reader is { IsClosed: false } reader ? reader : null;

    /// <summary>getUpdateCount.</summary>
    public static int CurrentCount(this DbCommand command) => StateOf(command).Count;

    /// <summary>getMoreResults.</summary>
    public static bool MoreResults(this DbCommand command)
    {
        StateOf(command).Count = -1;
        if (command.CurrentRows()?.NextResult() == true)
        {
            return true;
        }
        StateOf(command).Reader?.Dispose();
        return false;
    }

    /// <summary>addBatch: remembers the SQL and the parameters as they are now.</summary>
    public static void AddToBatch(this DbCommand command) =>
        StateOf(command).Batch.Add((command.CommandText, [.. command.Parameters.Cast<DbParameter>().Select(parameter => parameter.Value)]));

    /// <summary>executeBatch.</summary>
    public static int[] RunBatch(this DbCommand command)
    {
        var steps = StateOf(command).Batch.ToArray();
        StateOf(command).Batch.Clear();
        return Array.ConvertAll(steps, step =>
        {
            foreach (var (index, value) in step.Values.Index())
            {
                command.Parameters[index].Value = value;
            }
            return command.WithText(step.Sql).Update();
        });
    }

    /// <summary>The command that gave this reader.</summary>
    public static DbCommand? Command(this DbDataReader reader) => Origins.TryGetValue(reader, out var command) ? command : null;

    /// <summary>A column's value, noted for WasNull.</summary>
    public static object Remembered(this DbDataReader reader, int ordinal)
    {
        var value = reader[ordinal];
        LastRead.AddOrUpdate(reader, value);
        return value;
    }

    /// <summary>Whether the column that was last noted was NULL.</summary>
    public static bool WasNull(this DbDataReader reader) =>
        LastRead.TryGetValue(reader, out var value) ? value is DBNull : throw new SQLException("No column has been read.");

    /// <summary>A value as providers take it. A Timestamp, which is held in UTC, is stored as local time.</summary>
    public static object Parameter(object? value) => value switch
    {
        null => DBNull.Value,
        byte number => (short)(sbyte)number,
        DateTime { Kind: DateTimeKind.Utc } moment => DateTime.SpecifyKind(moment.ToLocalTime(), DateTimeKind.Unspecified),
        BigDecimal exact => decimal.Parse(exact.ToPlainString(), CultureInfo.InvariantCulture),
        _ => value,
    };

    /// <summary>A column's date or time as a Timestamp. One with no zone is local.</summary>
    public static DateTime Moment(object value) => value switch
    {
        DateTimeOffset instant => instant.UtcDateTime,
        DateOnly day => day.ToDateTime(default).ToUniversalTime(),
        TimeOnly time => Moment(time.ToTimeSpan()),
        TimeSpan time => (new DateTime(1970, 1, 1) + time).ToUniversalTime(),
        _ => Convert.ToDateTime(value, CultureInfo.InvariantCulture).ToUniversalTime(),
    };

    /// <summary>getObject with a class.</summary>
    public static object? Converted(object value, Type type) => value switch
    {
        DBNull => null,
        _ when type.IsInstanceOfType(value) => value,
        DateTime moment when type == typeof(DateOnly) => DateOnly.FromDateTime(moment),
        DateTime moment when type == typeof(DateTimeOffset) => new DateTimeOffset(moment),
        TimeSpan time when type == typeof(TimeOnly) => TimeOnly.FromTimeSpan(time),
        string text when type == typeof(Guid) => Guid.Parse(text),
        _ when type == typeof(BigDecimal) => BigDecimal.Parse(Convert.ToString(value, CultureInfo.InvariantCulture)!),
        _ => Convert.ChangeType(value, type, CultureInfo.InvariantCulture),
    };

    private static DbCommand Readied(DbCommand command)
    {
        var (state, session) = (StateOf(command), SessionOf(command.Connection!));
        state.Reader?.Dispose();
        (state.Reader, state.Count) = (null, -1);
        command.Transaction = session.IsManual ? session.Transaction : null;
        return command;
    }
}

/// <summary>What a JDBC statement remembers between calls.</summary>
public sealed class JdbcStatement
{
    public DbDataReader? Reader { get; set; }
    public int Count { get; set; } = -1;
    public List<(string Sql, object?[] Values)> Batch { get; } = [];
}

/// <summary>With auto-commit off, a transaction begins whenever a statement needs one.</summary>
public sealed class JdbcSession(DbConnection connection)
{
    private DbTransaction? transaction;
    private int? isolation;

    public bool IsManual { get; private set; }
    public int Isolation { get => isolation ?? 2; set => isolation = value; }

    public DbTransaction Transaction => transaction ??= !IsManual ? throw new SQLException("Auto-commit is on.") : connection.BeginTransaction(isolation switch
    {
        1 => IsolationLevel.ReadUncommitted,
        2 => IsolationLevel.ReadCommitted,
        4 => IsolationLevel.RepeatableRead,
        8 => IsolationLevel.Serializable,
        _ => IsolationLevel.Unspecified,
    });

    public void SetAutoCommit(bool isOn)
    {
        if (isOn && IsManual)
        {
            Commit();
        }
        IsManual = !isOn;
    }

    public void Commit()
    {
        using var ending = Ended();
        ending.Commit();
    }

    public void Rollback()
    {
        using var ending = Ended();
        ending.Rollback();
    }

    public string Save(string name)
    {
        Transaction.Save(name);
        return name;
    }

    private DbTransaction Ended()
    {
        var current = Transaction;
        transaction = null;
        return current;
    }
}

/// <summary>A DbException that a program can make itself.</summary>
public class SQLException(string? message, string? state = null, int code = 0, Exception? cause = null) : DbException(message, cause)
{
    public SQLException() : this(null) { }

    public override string? SqlState => state;
    public override int ErrorCode => code;
}

/// <summary>The driver does not have this feature.</summary>
public class SQLFeatureNotSupportedException(string? message) : SQLException(message)
{
    public SQLFeatureNotSupportedException() : this(null) { }
}
