using Acme.Tracing;

namespace Shop;

public class Till
{
    private readonly Recorder recorder = new Recorder();

    public void Open() { recorder.Emit("open"); }

    public void Sell(string product) { if (product != null) recorder.Emit(product); }

    public void Refund(string product) { recorder.Emit("refund " + product); }

    public void CashUp(int cents)
    {
        if (cents > 0) recorder.Emit("cash");
        recorder.Complete();
    }
}
