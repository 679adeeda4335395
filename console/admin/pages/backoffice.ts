import { CachePage } from './cache/cache-page.js';
import { ImportPage } from './import/import-page.js';
import { OrderPage } from './orders/order-page.js';
import { OrdersPage } from './orders/orders-page.js';
import type { ConsolePage } from './page.js';
import { PartnersPage } from './partners/partners-page.js';
import { ProductPage } from './products/product-page.js';
import { ProductsPage } from './products/products-page.js';
import { CouponsPage } from './promotions/coupons-page.js';
import { SalePage } from './promotions/sale-page.js';
import { SalesPage } from './promotions/sales-page.js';
import { QueuesPage } from './queues/queues-page.js';

export const backofficePages: ConsolePage[] = [
  { path: '/products', component: ProductsPage, label: 'Products', group: 'Catalog' },
  { path: '/products/edit', component: ProductPage },
  { path: '/import', component: ImportPage, label: 'Import', group: 'Catalog' },
  { path: '/orders', component: OrdersPage, label: 'Orders', group: 'Selling' },
  { path: '/orders/:id', component: OrderPage },
  { path: '/sales', component: SalesPage, label: 'Sales', group: 'Selling' },
  { path: '/sales/:id', component: SalePage },
  { path: '/coupons', component: CouponsPage, label: 'Coupons', group: 'Selling' },
  { path: '/cache', component: CachePage, label: 'Cache', group: 'Operations' },
  { path: '/queues', component: QueuesPage, label: 'Queues', group: 'Operations' },
  { path: '/partners', component: PartnersPage, label: 'Partner keys', group: 'Operations' },
];
