using System;

namespace Acme.Tracing;

public class Recorder
{
    public void Emit(string line) => Console.Error.WriteLine(line);

    public void Complete() => Console.Error.Flush();
}
