export const EXAMPLES = {
  News:
    "Halden Foods buys two bakeries\n\n" +
    "LEEDS, March 4, 2021 – Halden Foods bought two bakeries on Monday. Nora Vance founded Halden Foods in 2009. " +
    "She said that the company closed a depot last year. Vance never met Tom Reed, who leads the union. " +
    "If sales grow, Halden will hire 200 drivers.",
  Contract:
    "The tenant must pay the rent on the first day of each month. The tenant shall not sublet the flat or keep animals. " +
    "If the rent is late, the landlord may charge interest.",
  Review:
    "I ordered a desk and two chairs in March. The courier left the boxes in the rain, and nobody answered my emails. " +
    "I can't recommend this shop.",
  Science:
    "The researchers gave the drug to 400 patients for six weeks. It lowered their blood pressure, but it did not prevent strokes. " +
    "The authors believe that a higher dose might help.",
  History:
    "The bridge was designed by a local engineer in 1871. After the destruction of the old mill, the council sold the land to a railway company.",
};
