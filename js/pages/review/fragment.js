// The address of a review, which other pages link to without loading this one.

/**
 * @param {string} id
 * @param {number} seat
 */
export const reviewFragment = (id, seat = 0) => `#review=${id}${seat ? `&seat=${seat}` : ""}`;
