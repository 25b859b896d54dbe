import type { AreaProps } from "../area.ts";
import { FaultMessage, useFault } from "../parts/fault.tsx";
import { Input } from "../parts/fields.tsx";
import { Fold } from "../parts/layout.tsx";
import type { Question } from "./question.ts";

const hands = [
  ["ttaeng", "Any ttaeng 땡"],
  ["10-ttaeng", "10-ttaeng 장땡"],
  ["gwang-ttaeng", "13 or 18 gwang 광땡"],
  ["38-gwang-ttaeng", "38 gwang 삼팔광땡"],
] as const;

export function Bonus({ question: { bonus = {} }, change }: AreaProps<Question>) {
  const fault = useFault("bonus");
  const anyTtaeng = bonus.ttaeng?.trim() ?? "";
  return (
    <Fold title="Ttaeng bonus 땡값">
      <p class="hint">The antes that each other seat pays the winner of a showdown, on top of the pot.</p>
      <div class="pairs">
        {hands.map(([hand, label]) => (
          <Input
            key={hand}
            name={hand}
            label={label}
            inputMode="decimal"
            placeholder={hand === "10-ttaeng" && anyTtaeng !== "" ? anyTtaeng : "0"}
            value={bonus[hand] ?? ""}
            onChange={(antes) => change({ bonus: { ...bonus, [hand]: antes.replaceAll(",", ".") } })}
          />
        ))}
      </div>
      {fault && <FaultMessage fault={fault} />}
    </Fold>
  );
}
