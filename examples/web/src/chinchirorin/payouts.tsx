// A number box for each hand's multiplier, when it wins and when it loses.

import { FaultMessage, useFault } from "../parts/fault.tsx";
import { Input, type FieldProps } from "../parts/fields.tsx";
import { Hand, hands } from "./hands.tsx";

export const payoutRules = ["pay-win", "pay-loss"];

/** From text such as `all=1,111=5`. Nothing, if it says what the boxes cannot show. */
export function payoutsIn(text: string): Map<string, string> | undefined {
  const entries = text.split(",").map((entry) => entry.split("="));
  const given = new Map(entries.map(([hand = "", pay = ""]) => [hand, pay]));
  const usual = given.get("all");
  const isPlain = entries.every(
    ([hand = "", ...pay]) => pay.length === 1 && (hand === "all" || hands.has(hand)),
  );
  return usual !== undefined && isPlain
    ? new Map([...hands.keys()].map((hand) => [hand, given.get(hand) ?? usual]))
    : undefined;
}

const textOf = (payouts: Map<string, string>) =>
  ["all=1", ...[...payouts].filter(([, pay]) => pay !== "1").map((entry) => entry.join("="))].join(",");

function Box({ rule, hand }: { rule: FieldProps<string>; hand: string }) {
  const payouts = payoutsIn(rule.value) ?? new Map<string, string>();
  return (
    <Input
      name={`${rule.name} ${hand}`}
      label={`${hands.get(hand)?.english ?? hand} ${rule.name === "pay-win" ? "wins" : "loses"}`}
      isLabelHidden
      inputMode="decimal"
      value={payouts.get(hand) ?? ""}
      // Some keypads have a comma for the decimal point.
      onChange={(pay) =>
        rule.onChange(textOf(payouts.set(hand, pay.replaceAll(",", ".").replaceAll("=", ""))))
      }
    />
  );
}

export function Payouts({ rules }: { rules: readonly FieldProps<string>[] }) {
  const [won, lost] = [useFault("pay-win"), useFault("pay-loss")];
  const fault = won ?? lost;
  return (
    <fieldset class="field">
      <legend>Payouts, in stakes</legend>
      {fault && <FaultMessage fault={fault} />}
      <div class="payouts">
        <span />
        <span class="hint">It wins</span>
        <span class="hint">It loses</span>
        {[...hands.keys()].flatMap((hand) => [
          <Hand key={hand} id={hand} />,
          ...rules.map((rule) => <Box key={`${hand} ${rule.name}`} rule={rule} hand={hand} />),
        ])}
      </div>
    </fieldset>
  );
}
