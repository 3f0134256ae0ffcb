import { t } from "../../../core/messages";
import type { NightView, Place } from "../../../core/wire";
import { playerIn } from "../night/lookups";

interface Props {
  night: NightView;
  /** Where only some of them fit. */
  places?: Place[];
  own?: number | undefined;
}

export const standingsTitle = ({ stage }: NightView): string =>
  t(stage === "finished" ? "club.finalTable" : "club.standings");

function Heading({ short, whole }: { short: string; whole: string }) {
  return (
    <th scope="col">
      <span aria-hidden="true" title={whole}>
        {short}
      </span>
      <span class="unseen">{whole}</span>
    </th>
  );
}

function Line({ night, place, own }: Props & { place: Place }) {
  const player = playerIn(night, place.player);
  return (
    <tr aria-current={place.player === own || undefined}>
      <td>{place.rank}</td>
      <th scope="row">
        <bdi>{player?.name}</bdi> {player?.withdrawn && <small>{t("club.withdrawn")}</small>}
      </th>
      <td class="points">{place.points}</td>
      {place.tie_breaks.map((figure, at) => (
        <td key={at}>{figure}</td>
      ))}
    </tr>
  );
}

export function Standings({ night, places = night.standings, own }: Props) {
  return (
    <>
      <table class="standings" aria-label={standingsTitle(night)}>
        <thead>
          <tr>
            <Heading short={t("club.rank.short")} whole={t("club.rank")} />
            <th scope="col">{t("club.player")}</th>
            <Heading short={t("club.points.short")} whole={t("club.points")} />
            {night.tie_breaks.map((kind) => (
              <Heading key={kind} short={t(`club.${kind}.short`)} whole={t(`club.${kind}`)} />
            ))}
          </tr>
        </thead>
        <tbody>
          {places.map((place) => (
            <Line key={place.player} night={night} place={place} own={own} />
          ))}
        </tbody>
      </table>
      <div class="tie-breaks">
        <p>{t("club.scoring", { bye: night.bye_points })}</p>
        <ol>
          {night.tie_breaks.map((kind) => (
            <li key={kind}>
              <b>{t(`club.${kind}.short`)}</b> {t(`club.${kind}`)}: {t(`club.${kind}.detail`)}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
