using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace J2cs;

/// <summary>A currency of ISO 4217. There is one instance for each.</summary>
public sealed class IsoCurrency
{
    // The code, the number, and the decimal places where they are not 2. A dash means that they do not apply.
    private const string Table = "ADP0200 AED784 AFA004 AFN971 ALL008 AMD051 ANG532 AOA973 ARS032 ATS040 AUD036 AWG533 AYM945 AZM031 AZN944 BAM977 BBD052 BDT050 BEF0560 "
        + "BGL100 BGN975 BHD0483 BIF1080 BMD060 BND096 BOB068 BOV984 BRL986 BSD044 BTN064 BWP072 BYB1120 BYN933 BYR9740 BZD084 CAD124 CDF976 CHE947 "
        + "CHF756 CHW948 CLF9904 CLP1520 CNY156 COP170 COU970 CRC188 CSD891 CUC931 CUP192 CVE132 CYP196 CZK203 DEM276 DJF2620 DKK208 DOP214 DZD012 "
        + "EEK233 EGP818 ERN232 ESP7240 ETB230 EUR978 FIM246 FJD242 FKP238 FRF250 GBP826 GEL981 GHC288 GHS936 GIP292 GMD270 GNF3240 GRD3000 GTQ320 "
        + "GWP624 GYD328 HKD344 HNL340 HRK191 HTG332 HUF348 IDR360 IEP372 ILS376 INR356 IQD3683 IRR364 ISK3520 ITL3800 JMD388 JOD4003 JPY3920 KES404 "
        + "KGS417 KHR116 KMF1740 KPW408 KRW4100 KWD4143 KYD136 KZT398 LAK418 LBP422 LKR144 LRD430 LSL426 LTL440 LUF4420 LVL428 LYD4343 MAD504 MDL498 "
        + "MGA969 MGF4500 MKD807 MMK104 MNT496 MOP446 MRO478 MRU929 MTL470 MUR480 MVR462 MWK454 MXN484 MXV979 MYR458 MZM508 MZN943 NAD516 NGN566 NIO558 "
        + "NLG528 NOK578 NPR524 NZD554 OMR5123 PAB590 PEN604 PGK598 PHP608 PKR586 PLN985 PTE6200 PYG6000 QAR634 ROL6420 RON946 RSD941 RUB643 RUR810 "
        + "RWF6460 SAR682 SBD090 SCR690 SDD736 SDG938 SEK752 SGD702 SHP654 SIT705 SKK703 SLE925 SLL694 SOS706 SRD968 SRG740 SSP728 STD678 STN930 SVC222 "
        + "SYP760 SZL748 THB764 TJS972 TMM795 TMT934 TND7883 TOP776 TPE6260 TRL7920 TRY949 TTD780 TWD901 TZS834 UAH980 UGX8000 USD840 USN997 USS998 "
        + "UYI9400 UYU858 UZS860 VEB862 VED926 VEF937 VES928 VND7040 VUV5480 WST882 XAD396 XAF9500 XAG961- XAU959- XBA955- XBB956- XBC957- XBD958- "
        + "XCD951 XCG532 XDR960- XFO000- XFU000- XOF9520 XPD964- XPF9530 XPT962- XSU994- XTS963- XUA965- XXX999- YER886 YUM891 ZAR710 ZMK894 ZMW967 "
        + "ZWD716 ZWG924 ZWL932 ZWN942 ZWR935";

    private static readonly Dictionary<string, IsoCurrency> ByCode = Table.Split(' ').ToDictionary(entry => entry[..3], entry => new IsoCurrency(entry));

    private IsoCurrency(string entry) =>
        (Code, Number, Places) = (entry[..3], int.Parse(entry[3..6], CultureInfo.InvariantCulture), entry[6..] switch { "" => 2, "-" => -1, var digit => digit[0] - '0' });

    public static IEnumerable<IsoCurrency> All => ByCode.Values;
    public string Code { get; }
    public int Number { get; }
    public int Places { get; }

    public static IsoCurrency Of(string code) => ByCode.GetValueOrDefault(code) ?? throw new ArgumentException($"The input currency code: \"{code}\" is not a valid ISO 4217 code");

    public static IsoCurrency? Of(CultureInfo culture) =>
        culture.IsNeutralCulture ? throw new ArgumentException("The locale has no country.") : ByCode.GetValueOrDefault(new RegionInfo(culture.Name).ISOCurrencySymbol);

    public string Symbol(CultureInfo culture) => !culture.IsNeutralCulture && culture.Name != "" && Of(culture) == this
        ? culture.NumberFormat.CurrencySymbol
        : Code switch { "USD" => culture.Name is "en" ? "$" : "US$", "EUR" => "€", "GBP" => "£", "JPY" => "¥", _ => Code };

    public override string ToString() => Code;
}

public static partial class Java
{
    /// <summary>The two-letter codes of ISO 3166.</summary>
    public static string[] IsoCountries() => ("AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM "
        + "CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY "
        + "HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF "
        + "MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE "
        + "RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW TZ UA UG UM US UY UZ "
        + "VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW").Split(' ');
}
