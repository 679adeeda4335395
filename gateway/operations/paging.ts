import { serialPager } from '#platform/paging';

export const MAX_PAGE_SIZE = 500;

export const readPage = serialPager('id', MAX_PAGE_SIZE);
