/** For a player who has opened their match in a browser that does not know them. */
export function SeatBack() {
  return (
    <>
      One of the players? <a href="/me">Get your seat back</a>
    </>
  );
}
