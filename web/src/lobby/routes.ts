export const joinRoute = (id: string, invite: string) => `/join/${id}?invite=${encodeURIComponent(invite)}`;
export const watchRoute = (id: string) => `/watch/${id}`;

/** Whether the previous page was an invitation, which the visitor may want to go back to. */
export const cameFromInvitation = () => /^\/join\/[^/]+\?invite=/.test(history.state?.back ?? "");
